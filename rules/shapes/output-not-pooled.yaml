title: The model's output still has spatial or time dimensions
match:
  - message:
      - 'Received:? target.shape.?(?P<target>\([^)]*\)),? (?:and prediction shape |output\.shape=)(?P<output>\([^)]*\))'
      - 'Shapes (?P<target>\([^)]*\)) and (?P<output>\([^)]*\)) are incompatible'
      - 'target array with shape (?P<target>\([^)]*\)) was passed for an output of shape (?P<output>\([^)]*\))'
      - 'labels\W{1,3}must have the same shape\W[^(]{0,12}\((?P<output>\([^)]*\)) vs (?P<target>\([^)]*\))'
    when: 'len(dims(output)) >= 3 and len(dims(target)) in (1, 2) and (len(dims(target)) == 1 or dims(target)[-1] in (None, 1, dims(output)[-1]))'
  - message: 'target\.ndim - 1\W+Received: target\.shape=(?P<target>\(\w+,\)), output\.shape=(?P<output>\([^)]*\))'
    when: 'len(dims(output)) >= 3'
  - message: 'checking (?:model )?target ?: ?expected \S+ to have [345] dimensions?, but got array with shape (?P<target>\(\d+, \d+\))'
confidence: medium
cause: >-
  The labels are {target}, one for each sample, but the model's output {output or ''} keeps its height and width or time steps. A Dense
  layer only acts on the last dimension, and there is no Flatten or global pooling layer before it.
fixes:
  - summary: >-
      Add `Flatten()` or `GlobalAveragePooling2D()` before the final Dense layer. After an RNN, set `return_sequences=False`
      on the last one.
  - summary: >-
      If the model should predict for every time step or pixel, give the labels those axes too, so that they match
      `model.output_shape`.
    kind: data
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/backend/tensorflow/ops/nn.py
examples:
  - origin: reproduced
    log: |
      ValueError: Error when computing loss for output 'categorical_crossentropy'. Received target shape (8, 4) and prediction shape (8, 6, 6, 4).
      Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(8, 4), output.shape=(8, 6, 6, 4)
  - origin: reproduced
    log: |
      ValueError: Error when computing loss for output 'sparse_categorical_crossentropy'. Received target shape (8,) and prediction shape (8, 6, 6, 4).
      Argument `output` must have rank (ndim) `target.ndim - 1`. Received: target.shape=(8,), output.shape=(8, 6, 6, 4)
  - log: |
      ValueError: A target array with shape (500, 6) was passed for an output of shape (None, 12, 12, 6) while using as loss `categorical_crossentropy`.
