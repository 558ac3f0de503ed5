title: The weights given to a layer do not have the form that it takes
match:
  - message: 'You called .?set_weights\(weights\).? on layer .{1,80}? with a +weight list of length (?P<given>\d+), but the layer was expecting (?P<wanted>\d+) weights'
    when: wanted == 1 and given > 4
  - message: 'Layer (?:\S+ )?weight shape \((?P<rows>\d+), (?P<width>\d+)\) (?:is )?not compatible with provided weight shape \((?P<words>\d+), (?P<size>\d+)\)'
    when: "words >= 1000 and size in (25, 50, 100, 128, 200, 256, 300, 400, 768) or 'embedding' in error_message"
confidence: medium
cause:
  - >-
    `weights=` and `set_weights` take a list of arrays, one for each weight of the layer. The matrix was not wrapped in a
    list, so its {given} rows were counted as separate weights.
  - >-
    The layer's weight is {rows} x {width}, and the matrix given to it is {words} x {size}. For an Embedding, the
    vocabulary size (`input_dim`) or the vector size (`output_dim`) does not match the pretrained matrix.
fixes:
  - summary: 'Wrap the matrix in a list: `weights=[matrix]`, or `layer.set_weights([matrix])`.'
    when: given
  - summary: >-
      Take both sizes from the matrix: `Embedding(input_dim=matrix.shape[0], output_dim=matrix.shape[1],
      weights=[matrix])`.
  - summary: >-
      Or build the matrix for your own vocabulary: `len(word_index) + 1` rows, each the pretrained vector of that word.
    when: words
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/layers/layer.py
examples:
  - says: its 10 rows
    origin: reproduced
    log: |
      ValueError: You called `set_weights(weights)` on layer 'embedding_1' with a weight list of length 10, but the layer was expecting 1 weights.
  - says: is 12 x 3
    origin: reproduced
    log: |
      ValueError: Layer embedding_1 weight shape (10, 2) is not compatible with provided weight shape (12, 3).
