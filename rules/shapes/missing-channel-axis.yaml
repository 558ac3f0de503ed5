title:
  - The image has no batch axis{'' if first == filters and first == 3 else None}
  - The batch has no channel axis
match:
  - message:
      - 'weight of size \[?[\d, ]{3,40}\]?, expected input ?(?P<shape>\[[\d, ]+\]) to have (?P<want>\d+) channels?, but got (?P<got>\d+)'
      - 'the input.s channels is (?P<got>\d+), the input.s shape is (?P<shape>\[[-\d, ]+\]); the filter.s channels is (?P<want>\d+), the filter.s shape is \[[\d, ]+\]; the groups is 1\b'
    when: 'want == 1 and dims(shape)[0] == 1 and got not in (3, 4) and dims(shape)[-1] != 1'
  - message: 'Expected 4-dimensional input for 4-dimensional weight \[(?P<filters>\d+), 1, \d+, \d+\], but got 3-dimensional input(?: of size \[(?P<first>\d+))?'
confidence: medium
cause:
  - >-
    A filter is applied to one image with {first if first == filters and first == 3 else None} channels and no batch axis,
    as in an SSIM loss. Convolutions accept such input only from PyTorch 1.11 on.
  - >-
    The convolution is built for one channel, and the batch has no channel axis, so its {got} samples are read
    as the channels of a single sample.
  - >-
    The convolution is built for one channel and needs (batch, 1, height, width), but the grayscale batch has
    no channel axis.
fixes:
  - summary: >-
      Add the batch axis, `image.unsqueeze(0)`, or upgrade PyTorch to 1.11 or later.
    when: first == filters and first == 3
  - summary: 'Add the axis before the first layer: `x = x.unsqueeze(1)`.'
  - summary: If the input really is one sample with {got} channels, set in_channels to {got}.
    set: {setting: in_channels, was: 1, to: '{got}'}
  - summary: If only a batch of one sample fails, a bare `squeeze()` removed its batch axis. Name the axis, or set `drop_last=True`.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/Convolution.cpp
  - https://github.com/kcheng1021/GaussianPro/issues/11
  - https://github.com/vqdang/hover_net/issues/94
examples:
  - origin: reproduced
    log: |
      RuntimeError: Given groups=1, weight of size [16, 1, 3, 3], expected input[1, 32, 28, 28] to have 1 channels, but got 32 channels instead
  - says: "PyTorch 1.11"
    log: |
      RuntimeError: Expected 4-dimensional input for 4-dimensional weight [3, 1, 11, 11], but got 3-dimensional input of size [3, 600, 800] instead
near_misses:
  - log: |
      ValueError: Error when checking input: expected conv2d_input to have 4 dimensions, but got array with shape (500, 48, 48)
