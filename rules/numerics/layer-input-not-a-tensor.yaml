title: A layer gets something that is not a tensor
match:
  message:
    - 'conv\w+\(\) received an invalid combination of arguments - got \((?P<got>numpy\.ndarray|list|tuple|dict|str|\w*Image\w*)'
    - '\(position \d\) must be Tensor, but got (?P<got>[\w.]+)'
    - 'Inputs to a layer should be tensors'
    - 'Only input tensors may be passed as positional arguments'
    - 'was called with an input that isn.t a symbolic tensor'
    - 'Unexpectedly found an instance of type'
    - '''(?:Conv[123]D\w*|Dense|Flatten|Dropout|Activation|BatchNormalization|Concatenate|Add|LeakyReLU|\w+Pooling[123]D)'' object has no attribute ''(?:shape|get_shape|op|dtype|_keras_\w+)'''
    - '''(?P<got>list|tuple|dict|numpy\.ndarray)'' object has no attribute ''is_dist'''
    - 'The type of ''\w+'' in \w+ must be .{0,160}?but received <class ''(?P<got>[\w.]+)'''
    - 'incompatible function arguments\. The following argument types are supported: 1\. \(arg0: paddle::imperative::VarBase'
capture: '(?:isn.t a symbolic tensor\. Received type: |found an instance of type .?)<\w+ .(?:\w+\.)*(?P<received>\w+)'
confidence: medium
cause:
  - >-
    A Keras layer can only be called on a Keras tensor, which comes from `Input` or another layer, and this one got an
    object of type {received}. A layer or model was passed instead of its output tensor, or an array, constant or
    backend variable instead of an `Input`.
  - >-
    The layer was given a {got if got in ('tuple', 'list', 'dict') else None} instead of a single tensor. Usually the
    model or previous layer returns a {got} of outputs, or the loader a {got} of inputs and labels, and it was passed on
    without being unpacked. Otherwise the data was not converted to a tensor.
  - >-
    The layer was given {'a ' + got if got else 'a NumPy array, list or another layer'} instead of a tensor. Either the
    data was not converted to a tensor, or the previous layer returns several outputs and all were passed on, or in
    Keras a layer was created but never called on its input.
fixes:
  - summary: >-
      Convert arrays and images first (`torch.as_tensor`, `paddle.to_tensor`, ToTensor), and unpack batches and
      outputs: `x, y = batch`.
    when: got
  - summary: Call each layer on a tensor, as in `x = Flatten()(x)` or `Concatenate()([a, b])`, and pass other arguments by keyword.
    when: not got
  - summary: >-
      Build the model on `Input(shape=...)` and pass the data to `fit`. Use a model's `.output` or call it on a tensor, and
      bring constants in through a `Lambda` layer.
    when: not got and 'incompatible function' not in error_message
  - summary: >-
      Convert NumPy arrays to tensors first: `paddle.to_tensor(x)`, or `fluid.dygraph.to_variable(x)` in Paddle 1.x.
    when: not got and 'incompatible function' in error_message
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/layers/layer.py
examples:
  - origin: reproduced
    log: |
      TypeError: conv2d() received an invalid combination of arguments - got (list, Parameter, Parameter, tuple, tuple, tuple, int), but expected one of:
       * (Tensor input, Tensor weight, Tensor bias = None, tuple of ints stride = 1, tuple of ints padding = 0, tuple of ints dilation = 1, int groups = 1)
            didn't match because some of the arguments have invalid types: (!list of [Tensor]!, !Parameter!, !Parameter!, !tuple of (int, int)!, !tuple of (int, int)!, !tuple of (int, int)!, !int!)
       * (Tensor input, Tensor weight, Tensor bias = None, tuple of ints stride = 1, str padding = "valid", tuple of ints dilation = 1, int groups = 1)
            didn't match because some of the arguments have invalid types: (!list of [Tensor]!, !Parameter!, !Parameter!, !tuple of (int, int)!, !tuple of (int, int)!, !tuple of (int, int)!, !int!)
  - origin: reproduced
    log: |
      ValueError: (InvalidArgument) linear(): argument 'X' (position 0) must be Tensor, but got numpy.ndarray (at /paddle/paddle/fluid/pybind/eager_utils.cc:1526)
        [operator < linear > error]
  - log: |
      AttributeError: 'MaxPooling2D' object has no attribute 'op'
  - says: of type Sequential
    log: |
      ValueError: Layer add_1 was called with an input that isn't a symbolic tensor. Received type: <class 'keras.models.Sequential'>.
  - says: of type Multiply
    log: |
      ValueError: Unexpectedly found an instance of type `<class 'keras.layers.merge.Multiply'>`. Expected a symbolic tensor instance.
