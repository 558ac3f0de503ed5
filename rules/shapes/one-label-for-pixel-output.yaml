title: 'The model predicts a map, and the labels have one value for each sample'
match:
  - message:
      - 'Incompatible shapes? ?: ?\[(?P<n>\d+)(?:,\d+)?\] vs\.? \[(?P=n)(?:,\d+){3}\].{0,200}loss'
      - 'Incompatible shapes? ?: ?\[(?P<n>\d+)(?:,\d+){3}\] vs\.? \[(?P=n)(?:,\d+)?\].{0,200}loss'
    when: n
confidence: medium
cause: >-
  The model's output still has height and width, as in a segmentation model or an autoencoder, while the targets are one
  class label per image. Either the targets should be masks or images, or the model lacks a classification head.
fixes:
  - summary: >-
      For classification, add `GlobalAveragePooling2D()` or `Flatten()` and a Dense layer at the end.
  - summary: >-
      For segmentation or an autoencoder, pass masks or the images as targets (`class_mode="input"` or None), with the
      output's shape.
references:
  - https://github.com/qubvel/segmentation_models/issues/114
examples:
  - log: |
      InvalidArgumentError: Incompatible shapes: [8,1] vs. [8,64,64,1] [[{{node loss/out_loss/mul}}]]
