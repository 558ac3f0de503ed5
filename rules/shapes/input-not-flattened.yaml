title: The model takes flat vectors, and the samples are not flattened
match:
  - message:
      - 'expected shape ?= ?(?P<want>\([^)]*\)), found shape ?= ?(?P<got>\([^)]*\))'
      - 'Expected shape (?P<want>\([^)]*\)), but input has incompatible shape (?P<got>\([^)]*\))'
      - 'Cannot feed value of shape (?P<got>\([^)]*\)) for Tensor \S+ which has shape \W?(?P<want>\([^)]*\))'
      - 'The fed Variable \S+ should have dimensions = \d+, shape = (?P<want>[(\[][^)\]]*[)\]]), but received fed shape (?P<got>[(\[][^)\]]*[)\]])'
    when: >-
      len(dims(want)) == 2 and len(dims(got)) > 2 and prod(dims(got)[1:]) == dims(want)[1] not in dims(got)[1:]
  - message:
      - 'expected shape ?= ?(?P<want>\([^)]*\)), found shape ?= ?(?P<got>\([^)]*\))'
      - 'Expected shape (?P<want>\([^)]*\)), but input has incompatible shape (?P<got>\([^)]*\))'
      - 'Cannot feed value of shape (?P<got>\([^)]*\)) for Tensor \S+ which has shape \W?(?P<want>\([^)]*\))'
      - 'The fed Variable \S+ should have dimensions = \d+, shape = (?P<want>[(\[][^)\]]*[)\]]), but received fed shape (?P<got>[(\[][^)\]]*[)\]])'
    when: >-
      len(dims(want)) == 2 and len(dims(got)) > 1 and prod(dims(got)) == dims(want)[1] not in dims(got)
  - message:
      - 'expected (?:min_)?ndim=(?P<rank>\d), found ndim=\d\. Full shape received ?: ?(?P<got>[(\[][^)\]]*[)\]])'
      - 'input ?: ?expected \S+ to have (?P<rank>\d) dimensions?, but got array with shape (?P<got>\([^)]*\))'
    when: >-
      rank == 2 and len(dims(got)) > 2
confidence: medium
cause:
  - >-
    The model expects rows of {dims(want)[1] if prod(dims(got)) == dims(want)[1] and dims(got)[0] != 1 else None}
    features, and got {got}: one sample with that many values, which is not flattened and has no batch dimension.
  - >-
    The input must be 2-D, (samples, features), and it is {got}. Each sample still has its own dimensions, as an image,
    a feature map or a sequence does, because nothing flattens it before the first dense layer.
fixes:
  - summary: >-
      Flatten the sample into a batch of one: `x.reshape(1, -1)`.
    when: prod(dims(got)) == dims(want)[1]
  - summary: >-
      Flatten every sample, in training and prediction alike: `x.reshape(len(x), -1)`. The input size must equal the
      length of those rows.
  - summary: >-
      Or declare the input with the shape of one sample, `input_shape=x.shape[1:]`, and start the model with
      `Flatten()`.
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/models/functional.py
examples:
  - says: "nothing flattens it"
    origin: reproduced
    log: |
      ValueError: Invalid input shape for input Tensor("data:0", shape=(4, 28, 28), dtype=float32) with name 'keras_tensor_14' and path ''. Expected shape (None, 784), but input has incompatible shape (4, 28, 28)
  - says: "x.reshape(1, -1)"
    log: |
      ValueError: Cannot feed value of shape (20, 20) for Tensor 'pixels:0', which has shape '(?, 400)'
  - says: "nothing flattens it"
    log: |
      ValueError: Error when checking input: expected dense_4_input to have 2 dimensions, but got array with shape (300, 7, 7, 64)
