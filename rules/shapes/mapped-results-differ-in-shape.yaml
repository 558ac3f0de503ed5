title: The results of `tf.map_fn` or a loop have different shapes
match:
  message:
    - 'All flat_values must have compatible shapes'
    - 'TensorArray has inconsistent shapes'
    - 'Incompatible shape for value \(\([\d, ]*\)\), expected \('
    - 'incompatible with the TensorArray.s inferred element shape'
    - 'Tried to set a tensor with incompatible shape at a list index'
    - 'Inconsistent shapes: saw .{1,60} but expected'
confidence: medium
cause: >-
  `tf.map_fn` and `TensorArray` stack their elements into one tensor, so all must have the same shape. Here the sizes
  differ from one element to the next, as with images of different sizes or a varying number of boxes or tokens.
fixes:
  - summary: Resize or pad each result to one shape inside the mapped function.
  - summary: >-
      To keep the different sizes, return ragged tensors and pass `fn_output_signature=tf.RaggedTensorSpec(...)`. For your
      own `TensorArray`, set `infer_shape=False` and join it with `concat()`.
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/ops/tensor_array_ops.py
examples:
  - log: "InvalidArgumentError: TensorArray has inconsistent shapes. Index 0 has shape: [5,4] but index 1 has shape: [2,4]"
  - says: "tf.map_fn"
    origin: reproduced
    log: |
      ValueError: Incompatible shape for value ((2,)), expected ((1,))
