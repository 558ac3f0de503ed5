title: An assignment or update is applied to a tensor, not to a variable
match:
  message:
    - 'Sliced assignment is only supported for variables'
    - 'Trying to update a Tensor'
    - 'Input .ref. of .\w+. Op requires l-value input'
    - 'Op requires that input .ref. be a mutable tensor'
    - 'are not compatible with expected types \(\[tf\.\w+_ref'
    - 'Tensor conversion requested dtype \w+_ref for Tensor with dtype'
confidence: medium
cause: >-
  Only a `tf.Variable` can be assigned to or trained, and this is an ordinary tensor, which is immutable. Any operation on
  a variable (a sum, reshape, slice or cast) returns a tensor, so a line such as `w = w + 1` replaces the variable.
  The same happens to a variable that is passed through `tf.while_loop`.
fixes:
  - summary: >-
      Keep the `tf.Variable` under its own name, and update the variable itself with `w.assign(value)` or
      `w.assign_add(delta)`. Give the optimizer that variable, not a tensor computed from it.
  - summary: >-
      If it need not be stored, build a new tensor with `tf.where` or `tf.tensor_scatter_nd_update`. In a loop, write to a
      `tf.TensorArray`.
references: [https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/training/optimizer.py]
examples:
  - log: "ValueError: Sliced assignment is only supported for variables"
  - log: "NotImplementedError: ('Trying to update a Tensor ', <tf.Tensor 'mul_2:0' shape=(16, 4) dtype=float32>)"
