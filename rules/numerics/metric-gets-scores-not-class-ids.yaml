title: ['The predictions hold NaN, which a metric casts to {overflow}', 'MeanIoU gets raw scores, or a class id above its class count']
match:
  message:
    - '`?predictions`? contains negative values'
    - '`?predictions`? out of bound'
    - 'Dimensions? must be equal, but are \d+ and \d+ for .{0,40}LogicalAnd\[\]\(LogicalAnd, LogicalAnd_1\)'
capture: '= \]? ?\[(?P<overflow>-9223372036854775808|-2147483648)'
confidence: medium
cause:
  - >-
    {overflow} is what NaN becomes when it is cast to an integer. Training diverged, or the inputs, labels or sample weights
    hold NaN, and the metric is only the first to notice.
  - >-
    `MeanIoU` and the confusion matrix take class ids from 0 to num_classes - 1. They were given the model's logits or
    probabilities, or `num_classes` is smaller than the number of outputs.
fixes:
  - summary: Test the inputs, labels and sample weights with `np.isfinite`, normalize them, and lower the learning rate.
    when: overflow
  - summary: >-
      Take `tf.argmax(y_pred, -1)` first, or use `MeanIoU(num_classes, sparse_y_pred=False)`; for one output, use
      `BinaryIoU` after a sigmoid.
  - summary: >-
      Set `num_classes` to the number of classes, background included, and make the masks hold only those ids.
    set: {setting: classes, to: "?", certainty: placeholder}
references:
  - https://github.com/tensorflow/tensorflow/blob/HEAD/tensorflow/python/ops/confusion_matrix.py
examples:
  - origin: reproduced
    log: |
      ValueError: Dimensions must be equal, but are 16 and 80 for '{{node LogicalAnd_2}} = LogicalAnd[](LogicalAnd, LogicalAnd_1)' with input shapes: [16], [80].
  - log: |
      InvalidArgumentError: assertion failed: [`predictions` contains negative values] [Condition x >= 0 did not hold element-wise:]
  - says: what NaN becomes
    log: |
      InvalidArgumentError: assertion failed: [`predictions` contains negative values] [Condition x >= 0 did not hold element-wise:] [x (Cast:0) = ] [-9223372036854775808 0 1]
