title: A convolution is built for {want}-channel input, and gets {got or dims(shape)[-1]}
match:
  - message:
      - 'weight of size \[?[\d, ]{3,40}\]?, expected input ?(?P<shape>\[[\d, ]+\]) to have (?P<want>\d+) channels?, but got (?P<got>\d+)'
      - 'the input.s channels is (?P<got>\d+), the input.s shape is (?P<shape>\[[-\d, ]+\]); the filter.s channels is (?P<want>\d+), the filter.s shape is \[[\d, ]+\]; the groups is 1\b'
    when: 'min(want, got) <= 4 and max(want, got) <= 6 and not (want == 1 and dims(shape)[0] == 1 and got not in (3, 4))'
  - message:
      - 'conv\w*\W{1,2}is incompatible with the layer: expected axis -1 of input shape to have value (?P<want>\d+),? but received input with shape (?P<shape>[(\[][^)\]]+[)\]])'
      - 'input depth must be evenly divisible by filter depth: (?P<got>\d+) vs (?P<want>\d+)'
      - 'input and filter must have the same depth: (?P<got>\d+) vs (?P<want>\d+)'
      - 'must equal the rhs input feature dimension size, but (?P<got>\d+) // 1 != (?P<want>\d+)'
      - 'Depth of input \((?P<got>\d+)\) is not a multiple of input depth of filter \((?P<want>\d+)\)'
      - 'number of input channels does not match corresponding dimension of filter, (?P<got>\d+) != (?P<want>\d+)'
    when: 'want <= 6 and (got or dims(shape)[-1]) <= 6'
confidence: high
cause: >-
  The convolution expects {want} input channel(s) (in_channels), but the batch has {got or dims(shape)[-1]}. Grayscale
  images have 1 channel, RGB has 3, and a PNG with alpha (RGBA) has 4, so either the setting or the way images are
  loaded is wrong. If this is not the first layer, the one before it gives that many.
fixes:
  - summary: Set the model's input channels (in_channels) to {got or dims(shape)[-1]}, to match the data.
    kind: config
    set: {setting: in_channels, was: '{want}', to: '{got or dims(shape)[-1]}'}
  - summary: >-
      If the model is pretrained, or only some images differ, convert each as it is loaded: `Image.open(path).convert("{'RGB'
      if want == 3 else 'L'}")`.
    when: want in (1, 3)
  - summary: >-
      If the model should get {want} channels, stack the missing ones (mask, depth, second image) onto the input
      before the call.
    when: want not in (1, 3)
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/Convolution.cpp
examples:
  - says: (in_channels) to 1
    origin: reproduced
    log: |
      RuntimeError: Given groups=1, weight of size [16, 3, 3, 3], expected input[8, 1, 28, 28] to have 3 channels, but got 1 channels instead
  - says: (in_channels) to 3
    origin: reproduced
    log: |
      ValueError: (InvalidArgument) The number of input's channels should be equal to filter's channels * groups for Op(Conv). But received: the input's channels is 3, the input's shape is [2, 3, 24, 24]; the filter's channels is 1, the filter's shape is [8, 1, 3, 3]; the groups is 1, the data_format is NCHW. The error may come from wrong data_format setting.
        [Hint: Expected input_channels == filter_channels * groups, but received input_channels:3 != filter_channels * groups:1.] (at /paddle/paddle/phi/infermeta/binary.cc:642)
  - says: (in_channels) to 1
    origin: reproduced
    log: |
      ValueError: Exception encountered when calling Sequential.call().

      Input 0 with name 'None' of layer 'conv2d' is incompatible with the layer: expected axis -1 of input shape to have value 3, but received input with shape (8, 28, 28, 1)

      Arguments received by Sequential.call():
        • inputs=tf.Tensor(shape=(8, 28, 28, 1), dtype=float32)
        • training=True
        • mask=None
near_misses:
  - origin: reproduced
    log: |
      RuntimeError: Given groups=1, weight of size [16, 3, 3, 3], expected input[8, 64, 64, 3] to have 3 channels, but got 64 channels instead
