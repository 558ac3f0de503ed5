title: An integer tensor is combined with a float constant
match:
  message:
    - 'Expected (?P<dtype>u?int\d+)(?: passed to parameter .{0,60})?, (?:but )?got (?P<value>-?(?:0\.\d+|1\.0|[\d.]+e-\d+)) of type .float. instead'
    - 'Expected (?P<dtype>u?int\d+)(?: passed to parameter .{0,60})?, but got (?P<value>-?(?:0\.\d+|1\.0|[\d.]+e-\d+)) of type .float.'
    - 'Expected (?P<dtype>u?int\d+) passed to parameter .[xy]. of op .\w+., got (?:float|(?P<value>-?[\d.]+) of type .float.)'
    - 'Cannot convert provided value to EagerTensor\. Provided value: (?P<value>-?\d+\.\d+|[\d.]+e-\d+) Requested dtype: (?P<dtype>u?int\d+)'
    - 'Cannot convert (?P<value>-?\d+\.\d+|[\d.]+e-\d+) to EagerTensor of dtype (?P<dtype>u?int\d+)'
confidence: medium
cause: >-
  TensorFlow gives a Python number the dtype of the tensor beside it, and {value or 'a float'} does not fit into {dtype}.
  Usually the labels or masks (`y_true`) are integers, and a custom loss or metric multiplies, clips or compares them
  with a float such as an epsilon. Otherwise it is the `step` of a learning-rate schedule, which newer Keras
  optimizers pass as int64, or an integer input to a layer that needs floats.
fixes:
  - summary: >-
      Cast the integer tensor to float32 before that line, as in `y_true = tf.cast(y_true, tf.float32)` at the top of the
      loss or `step = tf.cast(step, tf.float32)` in the schedule, or load the data with `astype("float32")`.
  - summary: If the tensor is meant to hold integers, such as a size or an index, use an integer there, with `int(...)` or `//`.
references: [https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/op_def_library.py]
examples:
  - origin: reproduced
    says: 1e-07 does not fit into int32
    log: |
      TypeError: Expected int32 passed to parameter 'y' of op 'Maximum', got 1e-07 of type 'float' instead. Error: Expected int32, but got 1e-07 of type 'float'.
  - origin: reproduced
    log: "TypeError: Cannot convert 0.5 to EagerTensor of dtype int32"
near_misses:
  - log: "TypeError: Expected int32, got 64.0 of type 'float' instead."
