title: A {kind} was given where one path is expected
match:
  message:
    - 'expected str, bytes or os\.PathLike object, not (?!NoneType)(?P<kind>\w+)'
    - 'path should be string, bytes, os\.PathLike(?: or integer|, integer or None), not (?!NoneType)(?P<kind>\w+)'
    - 'join\(\) argument must be str.{0,40}, not ''(?!NoneType)(?P<kind>\w+)'
confidence: low
cause:
  - >-
    The code joins a path with a number (`{kind if kind in ('int64', 'float64') else None}`). Usually it is read from the wrong
    column of a table, such as the index or the label, or the file names are numeric ids that pandas read as numbers.
  - >-
    The code opens or joins a path, and got a {kind}. A config option holds a list or a number instead of a path string, a
    trailing comma made a tuple, or a loaded object was passed instead of its file name.
fixes:
  - summary: Select the file name column by name, `row["filename"]`. For numeric ids, build the name, `f"{{image_id}}.jpg"`.
    when: kind in ('int64', 'float64')
  - summary: Set that option to a single path string, in quotes.
    kind: config
  - summary: Pass one item, converted with `str()`.
references:
  - https://github.com/python/cpython/blob/3.11/Lib/os.py
examples:
  - log: |
      TypeError: expected str, bytes or os.PathLike object, not list
  - says: 'got a list'
    origin: reproduced
    log: |
      TypeError: listdir: path should be string, bytes, os.PathLike, integer or None, not list
  - says: 'wrong column'
    log: |
      TypeError: join() argument must be str, bytes, or os.PathLike object, not 'int64'
