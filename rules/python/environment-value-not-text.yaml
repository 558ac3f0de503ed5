title: An environment variable is set to a value that is not a string
match:
  type: TypeError
  message: '\Astr expected, not (?P<kind>\w+)'
  # The same message comes from reading a variable whose name is not a string.
  unless: {stack: ' in __getitem__.*\n.* in (?:encode|check_str)\b.*\Z'}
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
near_misses:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 6, in <module>
          token = os.getenv(args.token_name)
        File "<frozen os>", line 775, in getenv
        File "<frozen os>", line 676, in __getitem__
        File "<frozen os>", line 758, in encode
      TypeError: str expected, not NoneType
