title: The batch size is None while the graph is built, and is used as a number
match:
  - message:
      - 'Failed to convert (?:object of type <\w+ .(?:list|tuple).> to Tensor\. Contents:|elements of) [(\[](?:(?:-?\d+|Dimension\(\d+\)), ){0,5}(?:None|Dimension\(None\))'
      - 'Expected int32, (?:but )?got None of type .NoneType'
      - 'Cannot convert an unknown Dimension to a Tensor'
      - 'Tried to convert .shape. to a tensor and failed\. Error: None values? not supported'
      - 'Cannot convert a partially known TensorShape (?:to a Tensor: )?\((?:\?|None),'
  - message: 'Expected binary or unicode string, got (?:None|-?\d)'
    log: 'Failed to convert (?:object of type|elements of) .{0,200}None'
  - message:
      - '__index__ returned non-int \(type NoneType'
      - 'The initializer passed is not valid\. It should be a callable with no arguments'
  - message:
      - 'unsupported operand type\(s\) for [^:]{1,12}: (?:''NoneType'' and ''(?:int|float|NoneType)''|''(?:int|float)'' and ''NoneType'')'
      - 'int\(\) argument must be .{0,60}''NoneType'''
      - '''NoneType'' object cannot be interpreted as an integer'
    source: 'shape\w*\[|\.as_list\(|int_shape\('
    stack: 'keras|tensorflow' 
confidence: medium
cause: >-
  `x.shape[0]` is the static size, which is None for the batch axis in a Keras model or tf.function. It is passed
  to reshape, zeros or a random op, which need a number. A height, width or length declared as None fails the same way.
fixes:
  - summary: Use the run-time size, `tf.shape(x)[0]` or `keras.ops.shape(x)[0]`, or write -1 in the reshape.
  - summary: >-
      If the size must be static, give the input a fixed one: `Input(shape, batch_size=...)`, or numbers in the
      placeholder.
  - summary: >-
      If the code is unchanged, downgrade or upgrade TensorFlow and Keras to the versions in the project's requirements.
    kind: environment
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/tensor_util.py
examples:
  - log: |
      TypeError: Failed to convert elements of [None, 8, 16] to Tensor. Consider casting elements to a supported type.
  - log: |
      ValueError: Cannot convert a partially known TensorShape to a Tensor: (?, 16)
  - log: |
      Traceback (most recent call last):
        File "net.py", line 62, in call
          flat = tf.reshape(x, [x.shape[0] * 4, -1])
        File "/home/user/venv/lib/python3.7/site-packages/keras/utils/traceback_utils.py", line 65, in error_handler
          raise e.with_traceback(filtered_tb) from None
      TypeError: unsupported operand type(s) for *: 'NoneType' and 'int'
  - log: |
      TypeError: Failed to convert object of type <class 'list'> to Tensor. Contents: [-1, None, 4]. Consider casting elements to a supported type.
  - origin: reproduced
    log: |
      TypeError: Expected int32, but got None of type 'NoneType'.
near_misses:
  - log: |
      Traceback (most recent call last):
        File "mrcnn/model.py", line 31, in fpn_classifier_graph
          mrcnn_bbox = KL.Reshape((s[1], num_classes, 4))(x)
      ValueError: Tried to convert 'shape' to a tensor and failed. Error: None values not supported.
