title: 'A tensor is built for another batch size than this batch has'
match:
  - message:
      - 'Incompatible shapes? ?: ?\[(?P<a>\d+)(?P<rest>(?:,\d+)*)\] vs\.? \[(?P<b>\d+)(?P=rest)\]'
    when: a != b and max(a, b) >= 8
  - message: 'Incompatible shapes? at component \d+ ?: ?expected \[(?P<a>\d+)(?P<rest>(?:,\d+)*)\] but got \[(?P<b>\d+)(?P=rest)\]'
    when: a != b
confidence: medium
cause: >-
  The two tensors differ only along the first axis, {a} against {b}. Usually one is made with the configured batch size
  (noise, a state, a mask) and the last batch is smaller. Otherwise a reshape with -1 moved values into the batch axis
  because the input size changed, or the labels or weights are those of the whole data set or of another batch.
fixes:
  - summary: >-
      Use the same batch size for training, evaluation and testing: they share an iterator, whose shape is fixed.
    kind: config
    when: '''component'' in error_message'
  - summary: >-
      Drop the last, smaller batch (`drop_remainder=True`, or a sample count divisible by the batch size), or take the
      size from `tf.shape(x)[0]`.
    set: {setting: drop_last, to: true, certainty: placeholder}
  - summary: >-
      If one number is a multiple of the other, make the reshape before the dense layer fit the image size and
      `image_data_format` (channels first or last), and match the label format to the loss.
  - summary: >-
      Feed the labels of the same batch as the inputs. Pass per-sample weights as `sample_weight`, not as a constant
      inside the loss.
references:
  - https://github.com/keras-team/keras/blob/2.3.1/keras/utils/losses_utils.py
  - https://github.com/santhoshkolloju/Abstractive-Summarization-With-Transfer-Learning/issues/20
examples:
  - log: |
      InvalidArgumentError: Incompatible shapes: [24,20] vs. [100,20]
  - says: 'same batch size'
    log: |
      InvalidArgumentError: Incompatible shapes at component 1: expected [4,128] but got [16,128].
