title: The code assigns into {'a variable by index' if 'Variable' in error_message else 'an immutable tensor'}
match:
  message:
    - 'Tensor. object does not support item assignment'
    - 'Variable. object does not support item assignment'
    - 'JAX arrays are immutable'
confidence: high
cause:
  - >-
    A TensorFlow or Keras {'variable' if 'Variable' in error_message else None} can be changed, but unlike a NumPy array
    it does not support item assignment such as `v[i] = y`.
  - >-
    TensorFlow tensors and JAX arrays are immutable: unlike NumPy arrays, they do not support item assignment such as
    `x[i] = y`.
fixes:
  - summary: A `tf.Variable` is changed through its `assign` method, as in `v[i].assign(y)`.
    when: "'Variable' in error_message"
  - summary: >-
      Build a new one: `tf.tensor_scatter_nd_update` or `tf.where` in TensorFlow, `x = x.at[i].set(y)` in JAX.
      Outside the model, work on `np.array(x)`.
references:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/numpy/array_methods.py
examples:
  - origin: reproduced
    log: |
      TypeError: 'tensorflow.python.framework.ops.EagerTensor' object does not support item assignment
  - origin: reproduced
    says: "v[i].assign"
    log: |
      TypeError: 'ResourceVariable' object does not support item assignment
