title: >-
  `pad_sequences` got {'a missing value among its sequences' if missing else 'one sequence instead of a list of them'}
match:
  - message: 'must be a list of iterables\. Found non-iterable(?:: (?P<missing>None|nan)\b)?'
  - message: 'object of type ''(?:int|numpy\.int\d+|(?P<missing>NoneType))'' has no len'
    stack: ' in pad_sequences\b'
confidence: medium
cause:
  - >-
    It takes a list of sequences, and one sample is {'NaN' if missing == 'nan' else 'None' if missing else None}. Usually
    its cell in the table is empty, or the function that encodes it returned nothing.
  - >-
    It takes a list of sequences, one for each sample, and was given a flat list of numbers. Usually that is a single
    sentence's token ids, or the labels.
fixes:
  - summary: Drop those samples, or replace each with an empty list, before padding.
    when: missing
  - summary: Wrap a single sequence in a list, `pad_sequences([ids], maxlen=...)`, and likewise `texts_to_sequences([text])`.
    when: not missing
  - summary: When collecting the samples, `append` each one's ids to the list; `extend` and `+=` flatten them.
    when: not missing
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/utils/sequence_utils.py
examples:
  - origin: reproduced
    log: "ValueError: `sequences` must be a list of iterables. Found non-iterable: 1"
  - says: "one sample is None"
    origin: reproduced
    log: |
      ValueError: `sequences` must be a list of iterables. Found non-iterable: None
