title: '`torch.load` was given an object instead of a file'
match:
  - message: '''(?!NoneType)(?P<owner>[\w.]+)'' object has no attribute ''seek''\. You can ?only torch\.load'
    when: owner
  # The first error of the chain has no hint yet.
  - message: '''(?!NoneType)(?P<owner>[\w.]+)'' object has no attribute ''seek'''
    stack: 'serialization\.py in _check_seekable'
    when: owner
confidence: medium
cause: >-
  `torch.load` takes a path or an open file, and got {'the contents of one, as bytes.' if owner == 'bytes' else 'a value
  of type `' + owner + '`. Usually that is a model or state dict that is already loaded or built, or a list of paths
  instead of one.'}
fixes:
  - summary: Wrap the bytes, `torch.load(io.BytesIO(data))`.
    when: owner == 'bytes'
  - summary: If it is already the model or its weights, remove `torch.load` and use it directly, or pass it to `load_state_dict`.
  - summary: Otherwise pass the path of one checkpoint file, as a string.
references:
  - https://github.com/pytorch/pytorch/blob/HEAD/torch/serialization.py
examples:
  - origin: reproduced
    log: "AttributeError: 'Net' object has no attribute 'seek'. You can only torch.load from a file that is seekable."
  - says: "of type `Linear`"
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.11/site-packages/torch/serialization.py", line 857, in _check_seekable
          f.seek(f.tell())
      AttributeError: 'Linear' object has no attribute 'seek'
