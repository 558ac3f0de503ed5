title: A label is too large for the model's number of classes
match:
  - message:
      - 'label value should less than the shape of axis dimension'
      - 'Target (?P<label>\d+) is out of bounds'
      - 'Received a label value of (?P<label>\d+) which is outside the valid range'
      - 'Class values must be smaller than num_classes'
      - 'Input\(input\) value should be less than Input\(depth\)'
      - 'The value of label(?:\[\d+\])? expected >= 0 and < (?P<classes>[1-9]\d*), or == -?\d+, ?but got (?P<label>\d+)'
      - 'Variable value \(label\) of OP\(\S*cross_entropy\S*\) expected'
      - 'Target (?P<label>\d+) is out of upper bound'
      - '\ATarget (?:[a-z] )?is out of bounds'
  - message: 'index (?P<label>\d+) is out of bounds for axis 1 with size (?P<classes>\d+)'
    source: 'to_categorical|categorical\[|one_?hot'
  - message: 'index (?P<label>\d+) is out of bounds for (?:dimension|axis) \d with size (?P<classes>\d+)'
    source: '\btcls\[.*\] = 1'
capture:
  - 'label value as (?P<label>\d+) and shape of axis dimension is (?P<classes>\d+)'
  - 'valid range of \[0, (?P<classes>\d+)\)'
  - 'input \((?P<label>\d+)\) not less than depth \((?P<classes>\d+)\)'
  - '>= 0 and < (?P<classes>\d+), but got (?P<label>\d+)'
confidence: high
cause:
  - >-
    The model has {classes if classes == 1 else None} output, so the only class that a softmax cross-entropy accepts is
    0, but the data holds the label {label}. The number of classes (num_classes) is too small: this loss needs one
    output per class, and a single output goes with binary cross-entropy.
  - >-
    The model has only {classes} outputs, but the data holds the label {label}: the number of classes (num_classes)
    is too small, or the labels count from 1 instead of 0. Only the first bad label is printed, so there may be
    larger ones.
  - >-
    The data holds the label {label}, and the model has too few outputs for it: the number of classes (num_classes)
    is too small, or the labels count from 1 instead of 0. Only the first bad label is printed, so there may be
    larger ones.
  - >-
    A label is at or above the number of classes (num_classes), so the class count is too small or the labels
    count from 1 instead of 0.
fixes:
  - summary:
      - >-
        Set the number of classes (num_classes, the last layer's size) to the largest label + 1: at least {label
        + 1}.
      - Set the number of classes (num_classes, the last layer's size) to the largest label + 1.
    set: {setting: classes, to: '{(label or current) + 1}', was: '{classes}', certainty: bound}
  - summary: >-
      For a yes/no task with one output, use binary cross-entropy (`binary_crossentropy`, `BCEWithLogitsLoss`) with 0/1
      labels.
    when: 'label == 1'
  - summary: >-
      If the labels count from 1 or have gaps, remap them to 0..num_classes-1 where they are loaded (`labels - 1`). In
      segmentation masks, convert 255 to a class id, or make it the `ignore_index`.
    kind: data
data_check:
  - class-out-of-range
  - mask-value
references:
  - https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/nn/functional/loss.py
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/ops/nn_ops.py
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/Onehot.cpp
examples:
  - says: at least 11
    origin: reproduced
    log: |
      IndexError: (OutOfRange) label value should less than the shape of axis dimension when label value(10) not equal to ignore_index(-100), But received label value as 10 and shape of axis dimension is 10
  - says: at least 8
    log: |
      IndexError: Target 7 is out of bounds.
  - says: only 2 outputs
    log: |
      InvalidArgumentError: Received a label value of 2 which is outside the valid range of [0, 2).  Label values: 0 1 2
  - log: |
      Traceback (most recent call last):
        File "utils/utils.py", line 82, in build_targets
          tcls[b, best_n, gj, gi, target_labels] = 1
      IndexError: index 3 is out of bounds for dimension 4 with size 3
  - says: 'binary cross-entropy'
    log: |
      InvalidArgumentError: Received a label value of 1 which is outside the valid range of [0, 1).
  - log: |
      IndexError: Target is out of bounds
near_misses:
  - log: |
      IndexError: Target 255 is out of bounds.
