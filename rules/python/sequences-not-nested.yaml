title: '`pad_sequences` got one sequence instead of a list of them'
match:
  - message: 'must be a list of iterables\. Found non-iterable'
  - message: 'object of type ''(?:int|numpy\.int\d+)'' has no len'
    stack: ' in pad_sequences\b'
confidence: medium
cause: >-
  It takes a list of sequences, one for each sample, and was given a flat list of numbers. Usually that is a single
  sentence's token ids, or the labels.
fixes:
  - summary: Wrap a single sequence in a list, `pad_sequences([ids], maxlen=...)`, and likewise `texts_to_sequences([text])`.
  - summary: When collecting the samples, `append` each one's ids to the list; `extend` and `+=` flatten them.
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/utils/sequence_utils.py
examples:
  - origin: reproduced
    log: "ValueError: `sequences` must be a list of iterables. Found non-iterable: 1"
