title: A tensor has no static shape when the graph is built
match:
  - message:
      - 'as_list\(\) is not defined on an unknown TensorShape'
      - 'Cannot (?:take the length of|iterate over a) shape with unknown rank'
      - 'The (?P<axis>last|channel) dimension of the inputs? .{0,40}should be defined'
      - 'Shapes used to initialize variables must be fully-defined'
      - 'shape \S+ is not fully defined'
      - 'Cannot convert a partially known TensorShape'
      - 'Shape of a new variable \(?(?P<variable>[^\s)]+)\)? must be fully defined'
      - '(?P<converter>__int__) returned non-int \(type NoneType'
      - 'The shape of the input to "Flatten" is not fully defined'
      - 'initial_value must have a shape specified'
      - 'Cannot infer (?:argument .num.|num) from shape'
      - 'All shapes must be fully defined'
      - 'must be accessible via shape inference'
      - 'Undefined shapes are not supported'
  - message: '(?:not supported between instances of|unsupported operand type\(s\) for [^:]{1,12}:) .{0,12}''NoneType'''
    source: '\.ndims|shape\.rank'
  - message:
      - 'Input has undefined .?axis.? dimension'
      - 'The inequality of unknown TensorShapes is undefined'
      - 'Parameter shape should not be related with batch-size'
      - 'Cannot unroll a RNN if the (?P<steps>time) dimension is undefined'
confidence: medium
cause:
  - >-
    `unroll=True` builds one copy of the RNN cell for each {steps} step, so it needs a fixed sequence length, and this
    input's is unknown (None).
  - >-
    `get_variable` is creating `{variable}`, and its shape is missing or holds an unknown dimension (None). Either no
    shape was passed because an existing variable was meant to be reused, or the size comes from an input whose shape is
    not static.
  - >-
    The layer sizes its weights from the {axis} dimension of its input, and that dimension is unknown (None). The input
    shape has a None for the image size or sequence length before a Flatten, or the data lost its static shape in
    `py_function`, `from_generator`, `decode_image` or a dynamic reshape.{' Otherwise the data format (channels_first or
    channels_last) is not that of the images.' if axis == 'channel' else ''}
  - >-
    A size is converted with `{converter.strip('_')}()` while the graph is built, and it is None. Usually that is the
    batch dimension, which is unknown until run time; a variable image size or sequence length does the same.
  - >-
    The layer or op needs a static shape, and this tensor's shape is unknown. tf.py_function, numpy_function,
    from_generator and decode_image all lose the shape, and a None in the input shape leaves Flatten and Dense without a
    size.
fixes:
  - summary: >-
      Give the input a fixed number of time steps and pad to it, or set `unroll=False`.
    when: steps
  - summary: >-
      Pass a fully defined `shape=` to `get_variable`. To fetch an existing variable, open its scope with `reuse=True`.
    when: variable
  - summary: >-
      Use the dynamic shape, `tf.shape(x)[0]`, in place of `x.shape[0]`, or write -1 for the unknown size in a reshape.
    when: converter
  - summary: >-
      Set the shape right after the op that loses it: `x.set_shape([height, width, 3])` or `tf.ensure_shape`,
      for labels too. Give `from_generator` an `output_signature` (`output_shapes`), and decode_image
      `expand_animations=False`.
  - summary: >-
      If only the input's height and width are None, Keras reads the wrong axis as the channels: set `image_data_format` to
      `channels_last` in `~/.keras/keras.json`, or pass the `data_format` that your images have.
    when: >-
      axis == 'channel'
  - summary: >-
      Give the model a fixed input size (on a TPU or IPU also a fixed batch size: `drop_remainder=True`), or use
      global pooling in place of Flatten.
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/tensor_shape.py
  - https://github.com/EiraZhang/LACO/issues/3
examples:
  - log: |
      ValueError: as_list() is not defined on an unknown TensorShape.
  - log: |
      ValueError: The last dimension of the inputs to a Dense layer should be defined. Found None.
  - says: "reuse=True"
    log: |
      ValueError: Shape of a new variable (encoder/bias) must be fully defined, but instead was <unknown>.
  - says: "tf.shape(x)[0]"
    log: |
      TypeError: __int__ returned non-int (type NoneType)
  - says: "the last dimension"
    log: |
      ValueError: The last dimension of the inputs to `Dense` should be defined. Found `None`.
  - says: "unroll=False"
    log: |
      ValueError: Cannot unroll a RNN if the time dimension is undefined.
  - says: "image_data_format"
    log: |
      ValueError: The channel dimension of the inputs should be defined. Found `None`.
near_misses:
  - log: |
      ValueError: Cannot convert a partially known TensorShape to a Tensor: (None, 50)
