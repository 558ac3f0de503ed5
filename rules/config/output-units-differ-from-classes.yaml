title: The last layer has {units} outputs, but the labels have {classes} classes
match:
  message:
    - 'Received: target\.shape=\(\w+, (?P<classes>\d+)\), output\.shape=\(\w+, (?P<units>\d+)\)'
    - 'Shapes \(None, (?P<classes>\d+)\) and \(None, (?P<units>\d+)\) are incompatible'
    - 'target array with shape \(\d+, (?P<classes>\d+)\) was passed for an output of shape \(\w+, (?P<units>\d+)\)'
    - 'logits_size=\[(?P<rows>\d+),(?P<units>\d+)\] labels_size=\[(?P<labels>\d+),(?P<classes>\d+)\]'
    - 'Error when checking (?:model )?target ?: ?expected \S+ to have shape \((?:None, )?(?P<units>\d+),?\) but got array with shape \((?:\d+, )?(?P<classes>\d+),?\)'
    - 'labels`? must have the same shape,? (?:received )?\(\(None, (?P<units>\d+)\) vs \(None, (?P<classes>\d+)\)\)'
  when: classes > 1 and units != classes and rows == labels
  unless:
    message: 'expected \S+ to have shape \((?:None, 1|1,)\)'
confidence: medium
cause: >-
  The one-hot labels are {classes} wide, and the model's number of classes (the units of its last Dense layer) is
  {units}; the two must match. The width also changes when the training and validation splits are encoded separately and
  one lacks some classes, or when a stray folder such as .ipynb_checkpoints counts as a class.
fixes:
  - summary: Set the number of classes (the last layer's units) to {classes}, as in `Dense({classes})`.
    set: {setting: classes, to: '{classes}', was: '{units}'}
  - summary: >-
      If there should be {units} classes, encode every split with the same class list, as in
      `to_categorical(y, {units})`, and remove stray class folders.
    kind: data
    when: units > 1
  - summary: For a yes/no task, keep one sigmoid unit and use plain 0/1 labels (`class_mode="binary"`).
    when: units == 1
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/backend/tensorflow/ops/nn.py
examples:
  - says: units) to 3
    origin: reproduced
    log: |
      ValueError: Arguments `target` and `output` must have the same shape. Received: target.shape=(16, 3), output.shape=(16, 5)
  - says: 'Dense(6)'
    log: |
      ValueError: A target array with shape (80, 6) was passed for an output of shape (None, 5) while using as loss `categorical_crossentropy`.
near_misses:
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/keras/utils/metrics_utils.py", line 31, in update_confusion_matrix_variables
          y_pred.shape.assert_is_compatible_with(y_true.shape)
      ValueError: Shapes (None, 7) and (None, 1) are incompatible
