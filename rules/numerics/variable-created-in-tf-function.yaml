title: Variables are created on a later call of a tf.function
match:
  message:
    - 'tf\.function only supports singleton tf\.Variables created on the first call'
    - 'tf\.function-decorated function tried to create variables on non-first call'
    - 'Creating variables on a non-first call'
    - 'Variable created inside your tf\.function has been garbage-collected'
    - 'Tensor-typed variable initializers must either be wrapped'
confidence: high
cause: >-
  A traced function may create variables only once. A layer is being created inside call() or the training step,
  or the same function is reused with a new model or optimizer, as in cross-validation.
fixes:
  - summary: >-
      Create layers and variables in `__init__` or build(). For each new model or optimizer, make a new `tf.function(train_step)`.
  - summary: >-
      If the layer comes from a project or package, it was written for graph mode: update it, downgrade TensorFlow to
      the version in its requirements, or call `tf.config.run_functions_eagerly(True)` (slower).
    kind: environment
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/eager/polymorphic_function/polymorphic_function.py
  - https://github.com/philipperemy/keras-attention/issues/56
examples:
  - origin: reproduced
    log: |
      ValueError: tf.function only supports singleton tf.Variables created on the first call. Make sure the tf.Variable is only created once or created outside tf.function. This also applies when creating tf.Variables in a layer or model call(), including tf.Variables passed to ops such as tf.nn.embedding_lookup. See https://www.tensorflow.org/guide/function#creating_tfvariables for more information.
