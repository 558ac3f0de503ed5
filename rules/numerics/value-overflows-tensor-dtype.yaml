title: A value does not fit a tensor of type {dtype or 'int64'}
match:
  message:
    - 'Overflow when unpacking (?P<integer>long)'
    - 'value cannot be converted to type (?P<dtype>u?int\d*|float|double)(?:_t)? without overflow(?:: (?P<fraction>-?0\.\d+))?'
confidence: medium
cause:
  - >-
    A Python integer is too large for PyTorch's 64-bit {integer}. It is usually a hash, an id or a random seed, or a
    size that was multiplied out of range.
  - >-
    A fraction such as {fraction} is written into an integer tensor. Usually the input images are still {dtype}, so a
    layer or its initialisation takes on that dtype where it needs float32.
  - >-
    The code fills, masks or clamps a tensor with a number outside the range of {dtype}. {'The number is huge, such as a
    mask constant or a step size that has blown up, or it is complex.' if dtype in ('float', 'double') else 'An integer
    tensor holds neither infinity nor NaN, and a uint8 image or mask holds only 0 to 255, so a fill value such as -inf
    or -1e9 does not fit.'}
fixes:
  - summary: >-
      Reduce a hash or seed with `% 2**32`, and map large ids to consecutive integers before making a tensor of them.
    when: >-
      integer
  - summary: >-
      Convert the tensor first: `.float()` for inputs and scores (`ToTensor()` does it for images), `.long()` for labels.
    when: "'int' in dtype"
  - summary: >-
      Take the constant from the dtype: `torch.{'iinfo' if 'int' in dtype else 'finfo'}(x.dtype).min` or `.max`.
    when: dtype and not fraction
  - summary: If it happens in the optimizer's step, lower the learning rate and check its schedule.
    kind: config
    when: "'int' not in dtype"
references: [https://github.com/pytorch/pytorch/blob/main/c10/util/TypeCast.h]
examples:
  - {origin: reproduced, says: iinfo, log: 'RuntimeError: value cannot be converted to type int64_t without overflow'}
  - {says: still uint8, log: 'RuntimeError: value cannot be converted to type uint8_t without overflow: -0.1875'}
  - says: "% 2**32"
    log: |
      ValueError: Overflow when unpacking long long
near_misses:
  - log: 'RuntimeError: value cannot be converted to type at::Half without overflow'
