title: The checkpoint was trained with a different vocabulary size
match:
  - message: 'size mismatch for (?:\w+\.){0,6}(?:embed_tokens|word_embeddings|wte|lm_head|shared(?=\.weight)|tok_emb\w*|token_embedding\w*|(?:text|char|phone(?:me)?|symbol)_emb\w*|\b(?:embed|emb|embeddings?|word_emb\w*))\.(?:\w+\.){0,2}weight: copying a param with shape torch\.Size\(\[(?P<saved>\d+), (?P<width>\d+)\]\) from checkpoint, the shape in current model is torch\.Size\(\[(?P<built>\d+), (?P<other>\d+)'
    when: width == other
  # The layer is not named, but only a vocabulary gives both sides so many rows.
  - message: 'set a tensor of shape torch\.Size\(\[(?P<saved>\d+), (?P<width>\d+)\]\) in "weight" \(which has shape torch\.Size\(\[(?P<built>\d+), (?P<other>\d+)'
    when: width == other and width > 1 and min(saved, built) >= 30000
confidence: high
cause: >-
  The checkpoint's token embeddings have {saved} rows, but the model's vocab_size is {built}. Tokens or symbols were added,
  the vocabulary was rebuilt from different data, `config.json` was edited, or the weights belong to a different base
  model.
fixes:
  - summary: >-
      Build the model with vocab_size {saved}, or call `model.resize_token_embeddings({saved})` before loading,
      and use the tokenizer saved with the checkpoint.
    set: {setting: vocab_size, to: '{saved}', was: '{built}'}
  - summary: >-
      To keep a vocabulary that you extended, load at the old size and call `resize_token_embeddings({built})`
      afterwards. In plain PyTorch, leave the embedding out of the state dict (`strict=False`), and copy its old rows
      into `weight.data[:{saved}]`.
    when: built > saved
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/nn/modules/module.py
examples:
  - says: 'old rows'
    log: |
      RuntimeError: Error(s) in loading state_dict for Voice:
        size mismatch for enc.phoneme_embedding.weight: copying a param with shape torch.Size([90, 64]) from checkpoint, the shape in current model is torch.Size([120, 64]).
  - says: 'resize_token_embeddings(32100)'
    log: |
      ValueError: Trying to set a tensor of shape torch.Size([32000, 512]) in "weight" (which has shape torch.Size([32100, 512])), this look incorrect.
  - says: '32002'
    log: "RuntimeError: Error(s) in loading state_dict for PeftModel:\n\tsize mismatch for model.embed_tokens.weight: copying a param with shape torch.Size([32002, 512]) from checkpoint, the shape in current model is torch.Size([32000, 512]).\n"
near_misses:
  - log: "RuntimeError: Error(s) in loading state_dict for Net:\n\tsize mismatch for embed.weight: copying a param with shape torch.Size([50, 24]) from checkpoint, the shape in current model is torch.Size([50, 32]).\n"
