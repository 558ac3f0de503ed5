title: The tokenizer or vocabulary is not the size that the model expects
match:
  - message:
      - '\b(?:vocab(?:ulary)?[ _]size|size of (?:the )?(?:vocab\w*|tokenizer))\b.{0,80}(?:must|should|(?:not|n.t) (?:match|equal)|mismatch|differ|!=)'
      - '(?:mismatch\w*|different|inconsistent)\b.{0,40}\bvocab(?:ulary)?[ _]size'
      - 'model \(size: \d+\) and tokenizer \(size'
      - '词表大小.{0,30}不(?:一致|匹配|同)'
    unless: {message: 'divisible|multiple of|positive|be (?:set|specified|provided|an? int)|at least 1\b'}
confidence: low
cause: >-
  The tokenizer has a different number of tokens than the model or config. It is another model's tokenizer (base instead
  of chat or fine-tuned), a pad or special token was added on one side only, or the vocabulary was rebuilt from other
  data.
fixes:
  - summary: Load the matching tokenizer or vocabulary file, the one that was saved with these weights.
    kind: config
  - summary: >-
      If tokens were added on purpose, call `model.resize_token_embeddings(len(tokenizer))`. For a new model, set
      `vocab_size` to the tokenizer's length.
    set: {setting: vocab_size, to: '?', certainty: placeholder}
references: [https://github.com/ymcui/Chinese-LLaMA-Alpaca/issues/733]
examples:
  - log: "ValueError: The vocab size of the tokenizer should be 32001, got 32000"
