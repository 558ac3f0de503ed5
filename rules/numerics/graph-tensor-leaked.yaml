title: A symbolic tensor is used outside the function or graph that made it
match:
  message:
    - 'is out of scope and cannot be used here'
    - 'is being passed a .?"?Graph"?.? tensor'
    - 'cannot be accessed (?:here|from here).{0,10}(?:it is|because it was) defined in'
    - 'Inputs to eager execution function cannot be (?P<symbolic>Keras symbolic tensors)'
capture: 'graph tensor has name: (?P<tensor>[\w/:.-]{1,80})'
confidence: medium
cause:
  - >-
    TensorFlow 2 trains eagerly, and {symbolic} have no values there. A custom loss, metric or layer has captured one
    (an `Input` or another layer's output) in a closure, an attribute or its constructor, instead of getting it as an input
    of the call. That worked in TensorFlow 1's graph mode, so code for an older version often does it.
  - >-
    A graph tensor{' (`' + tensor + '`)' if tensor else ''} leaked out of the trace that made it. It was stored in a Python
    list, attribute or global inside a tf.function, a loop or a layer's call(), or a custom loss captured a symbolic Keras
    tensor. Layers do it themselves in some TensorFlow versions, as RNN cells with cached dropout masks do, and so do
    mismatched Keras and TensorFlow versions.
fixes:
  - summary: >-
      Return the tensor from the function, or assign it to a tf.Variable with `assign`, and create weights in `build()`.
      Collect values in loops with `tf.TensorArray`, not a Python list.
    when: not symbolic
  - summary: >-
      Pass every tensor that a layer needs as an input of its call, and add an extra loss with `add_loss` in place of a
      closure over the model's tensors.
  - summary: >-
      For a Keras model written for TensorFlow 1, call `tf.compat.v1.disable_eager_execution()` first. In TensorFlow 2.0
      and 2.1, `compile(..., experimental_run_tf_function=False)` also works.
    when: symbolic
  - summary: >-
      Upgrade TensorFlow and Keras, or use the versions in the project's requirements, and do not mix `keras` with
      `tensorflow.keras` imports. Code for TensorFlow 1 needs `tf.compat.v1.disable_eager_execution()`.
    kind: environment
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/func_graph.py
examples:
  - says: leaked out of the trace
    log: |
      TypeError: <tf.Tensor 'add:0' shape=() dtype=float32> is out of scope and cannot be used here.
  - says: has captured one
    log: |
      _SymbolicException: Inputs to eager execution function cannot be Keras symbolic tensors, but found [<tf.Tensor 'log_var/Identity:0' shape=(None, 8) dtype=float32>]
