title: '`optimizer.minimize(loss)` is TensorFlow 1 usage'
match:
  message:
    - 'tape.? is required when a .?Tensor.? loss is passed'
    - 'minimize\(\) missing 1 required positional argument: ''var_list'
confidence: high
cause: >-
  A TensorFlow 2 optimizer has no graph from which to find the variables and gradients. It needs the variables, and
  either a callable that computes the loss or the GradientTape that recorded it; an already computed loss tensor is not
  enough.
fixes:
  - summary: >-
      Compute the loss inside `with tf.GradientTape() as tape:`, then call
      `optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))`.
  - summary: In session code, use `tf.compat.v1.train.AdamOptimizer` after `tf.compat.v1.disable_eager_execution()`.
references:
  - https://github.com/keras-team/keras/blob/v2.12.0/keras/optimizers/legacy/optimizer_v2.py
examples:
  - log: |
      ValueError: `tape` is required when a `Tensor` loss is passed.
