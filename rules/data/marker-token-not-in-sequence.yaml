title: A special token that the code searches for is missing from the input
match:
  - message: 'out of bounds for (?:dimension|axis) 0 with size 0|is not in list|list index out of range|a Tensor with 0 elements'
    source: '== ?[\w.]*(?:token_(?:id|idx|index)|_token|(?:eos|sep|mask|bos|cls|start|end)_(?:id|idx))\b|\.index\([\w.]*(?:token|(?:eos|sep|mask|bos|cls)_id)|(?:input_ids|tokens|seq)\.index\('
    when: failing_line
  - message:
      - '\A1[35]000[0-4] is not in list'
      - '\A''(?:\[(?:SEP|MASK|CLS|E\d+)\]|</?(?:s|e\d+|mask)>)'' is not in list'
      - 'No mask_token \(.{1,20}\) found'
capture:
  - 'No mask_token \((?P<mask>.{1,20})\) found'
confidence: medium
cause:
  - >-
    The text does not contain this tokenizer's mask token, `{mask}`. Models spell it differently (`[MASK]` in BERT,
    `<mask>` in RoBERTa), or truncation cut it off.
  - >-
    The code finds a position, such as the start of the answer, a mask or an entity, by looking for a special token, and
    this sample does not contain it. Usually truncation to the maximum length cut it off. Otherwise the tokenizer or
    template is from another model or version than the code, and gives that token a different id or splits it.
fixes:
  - summary: >-
      Put `tokenizer.mask_token` in the text, in place of a hard-coded spelling.
    when: mask
  - summary: >-
      Increase the maximum sequence length (`max_length`), or drop or shorten the samples that exceed it.
    set: {setting: max_length, to: '{current * 2}', certainty: bound}
  - summary: >-
      Use the model and template that the script is for, and re-download the model code, config and tokenizer files so
      that all are of the same revision. Add a marker of your own with `tokenizer.add_tokens`, and take its id from the
      tokenizer.
    kind: config
references:
  - https://github.com/teticio/llama-squad/issues/3
  - https://github.com/hiyouga/ChatGLM-Efficient-Tuning/issues/96
examples:
  - log: |
      Traceback (most recent call last):
        File "collate.py", line 27, in __call__
          start = (ids == self.reply_token_id).nonzero()[0]
      IndexError: index 0 is out of bounds for dimension 0 with size 0
  - says: 'tokenizer.mask_token'
    log: |
      PipelineException: No mask_token (<mask>) found on the input
