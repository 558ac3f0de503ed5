title: Two tensors in the graph have mismatched shapes
match:
  message:
    - 'Dimension \d in both shapes? must be equal'
confidence: low
cause: >-
  TensorFlow concatenates or assigns two tensors of different sizes. Usually the image size is not the one in the config
  or not a multiple of the network's stride, so that feature maps do not line up. When weights are loaded, they were
  trained with a different number of classes or architecture.
fixes:
  - summary: >-
      Set the input size or resolution in the config to the data's, and make height and width multiples of 32 by
      resizing or cropping.
    kind: config
  - summary: >-
      When loading weights, use the class count and variant that they were trained with, or skip the last layer with
      `by_name=True, skip_mismatch=True`.
  - summary: >-
      If the code and data are unchanged, downgrade or upgrade TensorFlow and Keras to the versions in the project's
      requirements, and use its `image_data_format`.
    kind: environment
references:
  - https://github.com/talmolab/sleap/issues/510
  - https://github.com/skyflynil/stylegan2/issues/23
examples:
  - log: |
      ValueError: Dimension 2 in both shapes must be equal, but are 512 and 640.
