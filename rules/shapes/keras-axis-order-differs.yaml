title: The model and the data disagree on channels_first or channels_last
match:
  - message:
      - 'to have shape \((?:None, )?(?P<c>[134]), (?P<h>\d\d+), (?P<w>\d\d+)\) but got array with shape \((?:\d+, )?(?P=h), (?P=w), (?P=c)\)'
      - 'to have shape \((?:None, )?(?P<h>\d\d+), (?P<w>\d\d+), (?P<c>[134])\) but got array with shape \((?:\d+, )?(?P=c), (?P=h), (?P=w)\)'
      - 'expected shape ?= ?\(None, (?P<c>[134]), (?P<h>\d\d+), (?P<w>\d\d+)\), found shape ?= ?\(\w+, (?P=h), (?P=w), (?P=c)\)'
      - 'expected shape ?= ?\(None, (?P<h>\d\d+), (?P<w>\d\d+), (?P<c>[134])\), found shape ?= ?\(\w+, (?P=c), (?P=h), (?P=w)\)'
    when: c
  - message:
      - 'expected shape ?= ?\(None, None, None, (?P<c>[134])\), found shape ?= ?\(\w+, (?P=c), (?P<h>\d\d+), (?P<w>\d\d+)\)'
      - 'to have shape \((?:None, )?None, None, (?P<c>[134])\) but got array with shape \((?:\d+, )?(?P=c), (?P<h>\d\d+), (?P<w>\d\d+)\)'
      - 'to have shape \((?:None, )?(?P<c>[134]), None, None\) but got array with shape \((?:\d+, )?(?P<h>\d\d+), (?P<w>\d\d+), (?P=c)\)'
      - 'Cannot feed value of shape \(\d+, (?P<c>[134]), (?P<h>\d\d+), (?P<w>\d\d+)\) for Tensor \S+ which has shape \W?\([\w?]+, (?P=h), (?P=w), (?P=c)\)'
    when: c
  - message: 'Dimensions? must be equal, but are (?P<c>\d+) and (?P<h>\d+) for .{1,300}? with input shapes: \[[\d?]+,(?P=h),(?P<w>(?P=h)),(?P=c)\], \[(?P=h)\]'
    when: c != h
confidence: medium
cause: >-
  One side is channels-first, ({c}, {h}, {w}), and the other channels-last. Code written for the Theano backend assumes
  channels first, while Keras's `image_data_format` defaults to channels_last.
fixes:
  - summary: >-
      Set `image_data_format` (once `image_dim_ordering`) in ~/.keras/keras.json to what the code assumes, or write
      `input_shape` in the data's order.
    kind: config
  - summary: >-
      Move the axis in the data with `np.moveaxis`; do not reshape it.
  - summary: >-
      `K.image_data_format()` returns "channels_last", never "tf": correct any test that still compares it with "tf" or
      "th". Or downgrade Keras to the version in the project's requirements.
references:
  - https://github.com/keras-team/keras/blob/2.2.4/keras/engine/training_utils.py
  - https://github.com/pierluigiferrari/ssd_keras/issues/307
  - https://github.com/kbardool/Keras-frcnn/issues/123
examples:
  - log: |
      ValueError: Error when checking input: expected input_2 to have shape (3, 96, 96) but got array with shape (96, 96, 3)
  - log: |
      ValueError: Dimensions must be equal, but are 256 and 19 for 'l2_norm/mul' (op: 'Mul') with input shapes: [?,19,19,256], [19].
  - log: |
      ValueError: Input 0 of layer "rpn" is incompatible with the layer: expected shape=(None, None, None, 3), found shape=(1, 3, 300, 400)
