title: Python code needs the value of a tensor inside a TensorFlow graph
match:
  message:
    - '(?:Using|Iterating over) a (?:symbolic )?.?tf\.Tensor.? (?:as a Python .?bool.? )?is not allowed'
    - 'use Python control flow in a layer that was not declared to be dynamic'
    - 'iterating over .?tf\.Tensor.? ?is not allowed'
    - '.(?:Symbolic|Keras)?Tensor. object has no attribute .numpy.'
    - 'Tensor objects are (?:only|not) iterable when eager execution'
    - '\bTensor.? object (?:is )?not iterable'
    - 'len is not well defined for (?:a )?symbolic Tensor'
    - 'numpy\(\) is only available when eager execution is enabled'
capture:
  - '\A(?:.*?(?:attribute .(?P<method>numpy)|(?P<method>numpy)\(\) is only|as a Python .?(?P<test>bool)|use Python (?P<test>control flow)|\b(?P<loop>iterating|iterable|len(?= is not))))?'
confidence: medium
cause:
  - >-
    `.{method}()` works only on eager tensors. Inside tf.function, Dataset.map, or a Keras layer, loss or metric, the code
    is traced in graph mode, where tensors are symbolic and have no values yet, even though eager execution is on outside.
    In TensorFlow 1, or with eager execution disabled, that holds everywhere.
  - >-
    A symbolic tensor is used as a Python {test and 'bool'}, by `if`, `while`, `and`, `or` or `assert`, but in graph
    mode (tf.function, Dataset.map, a Keras model or loss) it has no value yet. Often `if x:` stands for `if x is not
    None:`, or a tensor is passed where a flag is expected, as in `MeanSquaredError(y_true, y_pred)`. Code for another
    Keras or TensorFlow version often fails this way.
  - >-
    The code {'takes `len()` of' if loop == 'len' else 'iterates over or unpacks'} a symbolic tensor, whose length and
    values are unknown in graph mode (tf.function, Dataset.map, a Keras model or loss). It is a Python loop over the batch,
    `a, b = tf.shape(x)`, or a single tensor passed where a list is expected. Code written for another Keras or TensorFlow
    version often fails this way.
fixes:
  - summary: >-
      Drop `.numpy()` and compute with TensorFlow operations, or move it outside the `@tf.function`. In TensorFlow 1,
      get the value with `sess.run`, or call `tf.enable_eager_execution()` first.
    when: method
  - summary: >-
      Branch with `tf.cond` or `tf.where`, combine with `tf.logical_and`, and test for a missing tensor with `x is not
      None`. Decorating the function with `@tf.function` lets AutoGraph convert a plain `if`.
    when: test
  - summary: >-
      Use TensorFlow operations: `tf.map_fn` or `for i in tf.range(n)` for a loop, `tf.unstack` or indexing to unpack, and
      `tf.shape(x)[0]` for a length. Where a list is expected, pass `[tensor]`.
    when: loop
  - summary: Wrap Python code in `tf.py_function`, or compile with `run_eagerly=True` (slower).
    set: {key: run_eagerly, to: true}
  - summary: >-
      If the failing line is in a library or in unchanged project code, upgrade or downgrade Keras and TensorFlow to the
      versions that it was written for; Keras 2 code needs `tensorflow<2.16`.
    kind: environment
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/tensor.py
  - https://github.com/da03/Attention-OCR/issues/18
  - https://github.com/pythonlessons/mltu/issues/46
examples:
  - says: used as a Python bool
    origin: reproduced
    log: |
      OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed. You can attempt the following resolutions to the problem: If you are running in Graph mode, use Eager execution mode or decorate this function with @tf.function. If you are using AutoGraph, you can try decorating this function with @tf.function. If that does not work, then you may be using an unsupported feature or your source code may not be visible to AutoGraph. See https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/autograph/g3doc/reference/limitations.md#access-to-source-code for more information.
  - says: only on eager tensors
    origin: reproduced
    log: |
      AttributeError: 'SymbolicTensor' object has no attribute 'numpy'
  - says: iterates over or unpacks
    log: |
      OperatorNotAllowedInGraphError: Iterating over a symbolic `tf.Tensor` is not allowed: AutoGraph did convert this function.
  - says: "used as a Python bool"
    log: |
      TypeError: You are attempting to use Python control flow in a layer that was not declared to be dynamic.
near_misses:
  - log: |
      TypeError: 'ToTensor' object is not iterable
