title: '`Model(inputs=...)` was given something other than the Input tensor'
match:
  message:
    - 'Input tensors to a \w+ must come from'
    - 'Found input tensor cannot be reached given provided output'
    - 'must be KerasTensors\. Received: inputs'
confidence: medium
cause: >-
  The variable that held `Input(...)` was usually overwritten by a layer's output (`x = Dense(...)(x)`), so the model starts
  at an intermediate tensor. Or data, a number, a layer or the builtin `input` was passed in its place. Mixing `keras` and
  `tensorflow.keras` imports does the same.
fixes:
  - summary: >-
      Keep the input in its own variable, `inputs = Input(...)`, and pass exactly that: `Model(inputs, outputs)`.
  - summary: Import `Input`, the layers and `Model` all from `tensorflow.keras`.
  - summary: To use only the later part of a model, create a new `Input` and call those layers on it.
references:
  - https://github.com/keras-team/keras/blob/v2.12.0/keras/engine/functional.py
examples:
  - log: |
      ValueError: Input tensors to a Functional must come from `tf.keras.Input`. Received: 0 (missing previous layer metadata).
