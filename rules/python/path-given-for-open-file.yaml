title: A path or another value is given where an open file is needed
match:
  - message:
      - 'file must have (?:a )?''(?:read|write)'''
      - '(?P<swapped>expected ''f'' to be string, path, or a file-like object)'
  - message: '''(?:str|PosixPath|WindowsPath)'' object has no attribute ''(?:read|write)'''
    source: '\bjson\.(?:load|dump)\(|\bfp\.(?:read|write)\('
confidence: high
cause: >-
  {'`torch.save` takes the object first and the path second, and its second argument is no path. Usually the two are
  swapped, or the path is None or a tuple.' if swapped else '`pickle` and `json` load from and dump to a file object.
  Unlike `torch.load` and `np.load`, they do not open a file name themselves, nor do they take the contents of the file.'}
fixes:
  - summary: Write `torch.save(model.state_dict(), path)`, with the path set.
    when: swapped
  - summary: >-
      Open the file first: `with open(path, "rb") as file: data = pickle.load(file)`. To save, use mode `"wb"` and
      `dump(data, file)`, in that order. For JSON the modes are `"r"` and `"w"`.
    when: not swapped
  - summary: If the value is already the contents, use `json.loads(text)` or `pickle.loads(data)`.
    when: not swapped and 'read' in error_message
references:
  - https://github.com/python/cpython/blob/3.11/Lib/json/__init__.py
  - https://github.com/pytorch/pytorch/blob/main/torch/serialization.py
examples:
  - {origin: reproduced, says: Open the file first, log: "TypeError: file must have 'read' and 'readline' attributes"}
  - origin: reproduced
    says: swapped
    log: "AttributeError: expected 'f' to be string, path, or a file-like object with a 'write' attribute"
  - log: |
      Traceback (most recent call last):
        File "train.py", line 8, in <module>
          labels = json.load(label_path)
      AttributeError: 'str' object has no attribute 'read'
