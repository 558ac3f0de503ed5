title: An environment variable is set to a value that is not a string
match:
  type: TypeError
  message: '\Astr expected, not (?P<kind>\w+)'
confidence: high
cause: >-
  `os.environ` holds only strings, and the code assigns {'None: the flag or setting that it copies was not given' if kind
  == 'NoneType' else 'a value of type `' + kind + '`'}. Typically it is a GPU id for `CUDA_VISIBLE_DEVICES`, a port, a
  rank or a seed.
fixes:
  - summary: Pass the flag that this line reads, or set the variable only when the value is not None.
    when: kind == 'NoneType'
  - summary: >-
      Convert it: `os.environ[name] = str(value)`, or `",".join(map(str, ids))` for a list of GPUs. In a config file,
      put the value in quotes.
    when: kind != 'NoneType'
references: [https://github.com/python/cpython/blob/3.11/Lib/os.py]
examples:
  - {origin: reproduced, says: str(value), log: 'TypeError: str expected, not int'}
  - {origin: reproduced, says: was not given, log: 'TypeError: str expected, not NoneType'}
