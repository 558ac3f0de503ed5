title: The images are grayscale and have no channel dimension
match:
  - message:
      - 'Cannot feed value of shape \((?P<size>\d+, \d\d+, \d\d+)\) for Tensor \S+ which has shape \W?\(\S+ \S+ \S+ \d+\)'
      - 'input ?: expected (?!lstm|gru|conv1d)\S+ to have 4 dimensions?, but got array with shape \((?P<size>\d+, \d\d+, \d\d+)\)'
    when: dims(size)[-1] > 4
confidence: medium
cause: >-
  The batch has the shape ({size}), but the model expects 4-D input, (batch, height, width, channels). Grayscale files
  load with no channel dimension, and code that reads the channel count from the last axis then takes the width for it.
fixes:
  - summary: >-
      Add the channel dimension, `x = np.expand_dims(x, -1)`, and build the model for 1 channel (`c_dim=1`,
      `input_shape=(height, width, 1)`).
    kind: config
  - summary: >-
      Convert the images to RGB as they are loaded, which a pretrained model needs.
references:
  - https://github.com/carpedm20/DCGAN-tensorflow/issues/174
examples:
  - log: |
      ValueError: Error when checking input: expected conv2d_input to have 4 dimensions, but got array with shape (500, 48, 48)
near_misses:
  - log: |
      RuntimeError: Given groups=1, weight of size [16, 1, 3, 3], expected input[1, 32, 28, 28] to have 1 channels, but got 32 channels instead
