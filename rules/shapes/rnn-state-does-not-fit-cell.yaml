title: 'The RNN''s initial state does not fit its cell'
match:
  - message:
      - 'initial_state.? was passed that is not compatible with .?cell\.state_size'
      - 'The two structures don.t have the same (?:nested structure|number of elements|sequence).{0,400}(?:LSTMStateTuple|AttentionWrapperState)'
      - 'Non-matching batch sizes between the memory'
      - 'Expected shape for Tensor \S*sequence_length\S* is'
  - message: 'in both shapes? must be equal.{0,200}_cell\w*/concat|ConcatOp.{0,250}(?:_cell|attention_wrapper)\w*/concat'
    also: {message: 'shape'}
  - message: 'iterating over .?tf\.Tensor.? is not allowed|Tensor.? object is not iterable|Tensor objects are (?:only|not) iterable|too many values to unpack'
    source: '\(?c(?:_prev)?, [hm](?:_prev)?\)? = state' 
confidence: medium
cause: >-
  The state must have the cell's own structure, hidden size and batch size. The encoder and decoder differ in units or
  layers (a bidirectional encoder doubles the width), the last batch is smaller than a fixed batch size, or the state is
  tiled for beam search while the inputs are not.
fixes:
  - summary: >-
      Give the decoder the encoder's units and layers, twice the units after a bidirectional one, and pass both h and
      c to an LSTM.
  - summary: >-
      Build the state from the run-time batch, `cell.zero_state(tf.shape(x)[0], tf.float32)`; with attention use
      `.clone(cell_state=state)`, and `tile_batch` for beam search only, not in training.
references:
  - https://github.com/keras-team/keras/blob/2.2.4/keras/layers/convolutional_recurrent.py
  - https://github.com/tensorflow/tensorflow/blob/v1.15.0/tensorflow/contrib/seq2seq/python/ops/attention_wrapper.py
  - https://github.com/lc222/seq2seq_chatbot_new/issues/17
examples:
  - log: |
      ValueError: An `initial_state` was passed that is not compatible with `cell.state_size`.
