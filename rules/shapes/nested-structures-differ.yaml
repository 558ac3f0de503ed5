title: 'Two nested structures of tensors do not match'
match:
  message:
    - 'The two structures? don.t have the same (?:nested structure|number of elements|sequence (?:length|type))'
    - 'If shallow structure is a sequence, input must also be a sequence'
confidence: low
cause: >-
  TensorFlow pairs two structures element by element, and they differ in length or nesting. Usually an RNN's state does
  not fit its cell (an LSTM has two parts for each layer), or a data set's elements do not fit its `padded_shapes` or
  `output_types`. A loop body or `cond` branch may also return different values, or the TensorFlow version is not the
  one that the code was written for.
fixes:
  - summary: >-
      Compare the two structures in the message. Build an RNN's state with `cell.zero_state`, and give the encoder and
      decoder the same cell type and number of layers.
  - summary: >-
      Give `padded_shapes`, `output_types` and loop results one entry for each component, nested the same way, in
      tuples and not lists.
  - summary: >-
      If the code is unchanged, upgrade or downgrade TensorFlow to the version that the project names.
    kind: environment
references:
  - https://github.com/tensorflow/tensorflow/blob/v1.15.0/tensorflow/python/util/nest.py
examples:
  - log: |
      ValueError: The two structures don't have the same nested structure.
