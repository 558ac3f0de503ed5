title: A tensor is indexed by name, as if it were a dict
match:
  message:
    - 'too many indices for tensor of dimension'
    - 'new\(\): invalid data type .str'
  source: '\b(?P<name>\w+)\[[''"](?P<key>\w+)[''"]\]'
  # Any other subscript on the line, or a tensor made from a string, may be the one that failed.
  unless: {source: '\[(?![''"]\w+[''"]\])|tensor\(|\.new\w*\('}
confidence: medium
cause: >-
  The line looks up a key such as "{key}" in `{name}`, but gets a tensor instead of a dict, and PyTorch reads each letter
  of the string as an index. The data set, a transform, the collate function or the model returns a plain tensor where
  this code expects named fields.
fixes:
  - summary: >-
      Return a dict with the key "{key}" from `__getitem__` and from each transform, or from the model's `forward` if
      this is its output.
  - summary: >-
      Or use the tensor itself, without the key. If the data set returns a pair, unpack it: `for x, y in loader`.
references:
  - https://github.com/theodumont/superpixels-segmentation/issues/1
examples:
  - says: '"logits" in `out`'
    log: |
      Traceback (most recent call last):
        File "train.py", line 33, in step
          loss = criterion(out["logits"], y)
      IndexError: too many indices for tensor of dimension 2
  - says: "batch"
    log: |
      Traceback (most recent call last):
        File "train.py", line 41, in step
          images = batch["x"].to(device)
      TypeError: new(): invalid data type 'str'
near_misses:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 33, in step
          first = batch["boxes"][:, 0]
      IndexError: too many indices for tensor of dimension 1
  - log: |
      Traceback (most recent call last):
        File "train.py", line 41, in step
          label = torch.tensor(row["label"])
      TypeError: new(): invalid data type 'str'
