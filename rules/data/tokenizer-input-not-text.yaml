title: The tokenizer was given something that is not a string
match:
  message:
    - 'TextEncodeInput must be Union'
    - 'TextInputSequence must be str'
    - 'text input must (?:be )?of type'
    - 'is not valid\. Should be a string, a list/tuple of strings'
    - 'You need to specify either `?text`? or `?text_target'
confidence: medium
cause: >-
  A row of the text column is None or NaN (an empty cell), a doubled blank line gave an empty sentence, or a pandas
  Series, array or data set column was passed instead of a list of strings. Code written for transformers 3 may also
  pass token lists or ids, which the fast tokenizers, the default since version 4, reject.
fixes:
  - summary: >-
      Drop the empty rows and extra blank lines: `df.dropna(subset=["text"])`, or `dataset.filter(lambda row: row["text"] is not None)`.
    kind: data
  - summary: 'Pass plain strings: `tokenizer([str(text) for text in texts])`.'
  - summary: >-
      For older code that passes tokens or ids, load the tokenizer with `use_fast=False` (transformers 4), or install
      the transformers version that the project pins.
    when: "'Text' in error_message"
references:
  - https://github.com/huggingface/transformers/blob/v4.40.2/src/transformers/tokenization_utils_base.py
examples:
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          batch = tokenizer(['a', None])
      TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          batch = tokenizer(float('nan'))
      ValueError: text input must be of type `str` (single example), `list[str]` (batch or single pretokenized example) or `list[list[str]]` (batch of pretokenized examples) or `list[tuple[list[str], list[str]]]` (batch of pretokenized sequence pairs).
