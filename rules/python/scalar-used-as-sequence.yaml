title: A scalar is used where a batch was expected
match:
  message:
    - 'iteration over a 0-d (?:tensor|array)'
    - 'len\(\) of (?:a 0-d tensor|unsized object)'
    - 'cannot be applied to a 0-dim tensor'
    - 'Singleton array .{1,60} cannot be considered a valid collection'
    - 'Input should have at least 1 dimension i\.e\. satisfy'
confidence: medium
cause: >-
  The tensor is a 0-dimensional scalar. Usually `squeeze()` removed the batch axis as well, because a batch or selection
  had just one item, or `argmax`, `max` or `sum` without `dim` reduced everything to one number. Otherwise a single loss is
  unpacked like a tuple, or code for several GPUs expects one loss per GPU.
fixes:
  - summary: >-
      Name the axis, `x.squeeze(1)` or `x.argmax(dim=1)`, or use `x.reshape(-1)`. Read a single number with `.item()`.
  - summary: 'If the line unpacks a loss, assign it to one variable, `loss = criterion(output, target)`, and compute other metrics separately.'
    when: "'iteration' in error_message"
  - summary: If it fails on the last batch, drop that batch with `drop_last=True`.
    set: {setting: drop_last, to: true}
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/_tensor.py
examples:
  - log: |
      TypeError: Singleton array array(2.5, dtype=float32) cannot be considered a valid collection.
  - log: |
      TypeError: iteration over a 0-d tensor
near_misses:
  - log: |
      Traceback (most recent call last):
        File "masks.py", line 31, in crop
          poly[1::2] -= top
      IndexError: slice() cannot be applied to a 0-dim tensor.
