title: '`pad_sequences` gets a flat list, not a list of sequences'
match:
  message: 'sequences`? must be (?:a list of iterables|iterable)'
confidence: high
cause: >-
  `pad_sequences` takes one list of token ids for each sample. It got a single sequence, a 1-D array of numbers such as
  the labels, or a generator, which has no length.
fixes:
  - summary: >-
      Pass a list of lists, such as the result of `tokenizer.texts_to_sequences(texts)`. Wrap a single sample in a list:
      `pad_sequences([ids], maxlen=n)`.
references: [https://github.com/keras-team/keras/blob/master/keras/src/utils/sequence_utils.py]
examples:
  - origin: reproduced
    log: "ValueError: `sequences` must be a list of iterables. Found non-iterable: 1"
