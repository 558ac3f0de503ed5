title: Two tensors in the Theano graph have different shapes
match:
  message:
    - 'Input dimension mis-match\. \(input\[\d\]\.shape\[(?:0\] = (?P<rows>\d+)|\d\] = (?P<a>\d+)), input\[\d\]\.shape\[\d\] = (?P<b>\d+)'
    - 'put dimension mis-?match\..{0,90} has shape\[(?:0\] == (?P<rows>\d+)|\d\] == (?P<a>\d+)), but the output.s size on that axis is (?P<b>\d+)'
    - 'dimension mismatch in args to gemm \(\d+,(?P<given>\d+)\)x\((?P<built>\d+),'
    - 'Shape mismatch: x has (?P<given>\d+) cols \(and \d+ rows\) but y has (?P<built>\d+) rows'
capture: 'Apply node that caused the error: .{0,80}(?P<conv>CorrMM|Conv)'
confidence: medium
cause:
  - A matrix product gets {given} features, and its weights were built for {built}. The data does not have the declared `input_shape`, or a transpose is missing.
  - >-
    The result of a convolution ({conv}) has {a} entries where the next step has {b}. The images or weights are
    channels-last and Keras is set to channels-first, or the reverse.
  - >-
    One tensor has {rows} rows and the other {b}. The batch size is fixed in a layer or a stateful
    RNN and this batch differs, or a reshape mixed the batch axis with another.
  - >-
    One tensor has {a} columns and the other {b}. Usually the labels do not match the last layer: they are one-hot encoded
    and the model has a single output, or the number of output units is not the number of classes.
fixes:
  - summary: Set `input_shape` or `input_dim` to the shape of one sample, and print the shapes that go into any custom layer.
    when: given
  - summary: Set `image_data_format` (once `image_dim_ordering`) in ~/.keras/keras.json to the order of your images and weights.
    kind: config
    when: conv
  - summary: Use the same batch size in the model and in `fit`, and trim the data to a multiple of it.
    when: rows
  - summary: >-
      Give the last layer one unit for each label column. With one sigmoid output, drop `to_categorical` and use 0/1
      labels.
    when: a and not conv
references:
  - https://github.com/Theano/Theano/blob/master/theano/tensor/elemwise_cgen.py
  - https://github.com/Theano/Theano/blob/master/theano/tensor/blas.py
examples:
  - says: 5 columns
    log: "ValueError: Input dimension mis-match. (input[0].shape[1] = 5, input[1].shape[1] = 1)"
  - says: gets 12 features
    log: "ValueError: Shape mismatch: x has 12 cols (and 64 rows) but y has 20 rows (and 8 cols)"
  - says: "same batch size"
    log: |
      ValueError: Input dimension mis-match. (input[0].shape[0] = 12, input[1].shape[0] = 32)
