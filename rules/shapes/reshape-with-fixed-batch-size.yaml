title: A reshape has a hard-coded batch size, and this batch is smaller
match:
  message:
    - 'shape .(?P<target>\[[-\d, ]*\]). is invalid for input (?:of size|with) (?P<count>\d+)'
    - 'X.s size = (?P<count>\d+), .shape. is (?P<target>\[[-\d, ]*\])'
    - 'cannot reshape array of size (?P<count>\d+) into shape (?P<target>\([^)]*\)|\d+)'
    - 'Input to reshape is a tensor with (?P<count>\d+) values?, but the requested shape (?:has|requires a multiple of) (?P<target>\d+)'
    - 'Cannot reshape a tensor with (?P<count>\d+) elements to shape (?P<target>\[[-\d, ]*\])'
  when: 'None not in dims(target) and len(dims(target)) > 1 and dims(target)[0] >= 8 and (dims(target)[0] < 1000 or ''array'' not in error_message) and 0 < count < prod(dims(target)) and count % prod(dims(target)[1:]) == 0 and dims(target)[0] % (count // prod(dims(target)[1:])) != 0 and dims(target)[0] != dims(target)[1]'
confidence: medium
cause: >-
  The reshape to {target} needs {dims(target)[0]} samples, and the tensor holds exactly {count // prod(dims(target)[1:])}.
  The batch size is hard-coded, and this batch is smaller, as the last one of an epoch is.
fixes:
  - summary: 'Drop the last partial batch: `drop_last=True` (tf.data: `drop_remainder=True`).'
    kind: config
    set: {setting: drop_last, to: true}
  - summary: Write -1 in place of {dims(target)[0]} in the reshape.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/InferSize.h
examples:
  - says: exactly 24
    log: |
      RuntimeError: shape '[64, 784]' is invalid for input of size 18816
near_misses:
  - origin: reproduced
    log: |
      RuntimeError: shape '[-1, 400]' is invalid for input of size 18432
