title: The predictions and references are in the wrong format for this metric
match:
  message:
    - '(?:Predictions and/or references|Module inputs|Metric inputs) don''t match the expected format'
    - 'Mismatch in the number of \w+ \(\d+\) and \w+ \(\d+\)'
capture:
  - 'Expected format: .{0,60}?''predictions'': Value\((?:dtype=)?''(?P<text>string)'''
confidence: medium
cause:
  - >-
    This metric compares text{text and ''}, and was given token ids, logits or wrongly nested lists. Predictions and
    labels must be decoded first.
  - >-
    An `evaluate` metric takes one prediction for each reference, as class ids or strings. These are logits, token ids,
    nested or multi-label rows, or one list was flattened or filtered without the other.
fixes:
  - summary: Take `logits.argmax(-1)` (of `predictions[0]` if it is a tuple), and flatten or mask both lists alike.
    when: not text
  - summary: >-
      For a text metric (BLEU, ROUGE, WER), decode the predicted ids and the labels with `tokenizer.batch_decode`, after
      replacing -100 in the labels with the pad id.
  - summary: >-
      For multi-label data, load the metric with its "multilabel" configuration; for BLEU, give a list of references
      for each prediction.
references:
  - https://github.com/huggingface/evaluate/blob/HEAD/src/evaluate/module.py
examples:
  - log: |
      ValueError: Predictions and/or references don't match the expected format.
  - says: 'must be decoded'
    log: |
      ValueError: Predictions and/or references don't match the expected format.
      Expected format: {'predictions': Value(dtype='string', id='sequence')}
