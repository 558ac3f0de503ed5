title: A required path is not set
match:
  - message:
      - 'expected str, bytes or os\.PathLike object, not (?:NoneType|''NoneType'')'
      - 'path should be string, bytes, os\.PathLike(?: or integer|, integer or None), not NoneType'
      - 'argument should be a str or an os\.PathLike object where \S+ returns a str, not ''NoneType'''
      - 'argument must be str, bytes, or os\.PathLike object, not ''NoneType'''
      - 'coercing to Unicode: need string or buffer, NoneType found'
      - 'No such file or directory: '''''
      - 'cannot find the path specified: '''''
      - 'Expected binary or unicode string, got None'
      - 'BufferedInputStream.{0,160}Invoked with: None'
      - 'BufferedInputStream\((?!.{0,200}Invoked with)'
      - 'Invoked with: None, \d{5,}'
      - '^; No such file or directory'
      - 'failed to Create/Open: +: '
  - message: 'YOU HAVE NOT SETUP YOUR local\.py'
capture:
  - '(?P<maker>makedirs|mkdir)\('
confidence: medium
cause:
  - >-
    `{maker}` was asked to create a folder whose path is an empty string. The output or cache setting is a bare file
    name, so its `os.path.dirname` is empty, or the setting was left blank.
  - >-
    `{user_source}` got None or an empty string for a path. The command-line argument, config key or environment
    variable that should hold it was not set, and it has no default.
  - >-
    A path is None or an empty string. The command-line argument, config key or environment variable that should hold it
    was not set, and it has no default.
fixes:
  - summary: >-
      Give that path a folder, such as `./out/name`, or create the folder only `if os.path.dirname(path):`.
    kind: config
    when: maker
  - summary: Fill in the data set and workspace paths in the `local.py` that was just created, and run again.
    kind: config
    when: "'local.py' in error_message"
  - summary: >-
      Pass the missing path (data folder, config, checkpoint or output folder) on the command line or set it in the
      config (a key such as `data_dir` or `output_dir`); the script's `--help` lists the options.
    kind: config
  - summary: If the path is optional, guard its use with `if path:`.
references:
  - https://github.com/python/cpython/blob/3.11/Lib/os.py
  - https://github.com/tensorflow/models/issues/9864
examples:
  - says: args.data_dir
    log: |
      Traceback (most recent call last):
        File "train.py", line 65, in main
          folder = os.path.join(args.data_dir, "train")
      TypeError: expected str, bytes or os.PathLike object, not NoneType
  - log: |
      TypeError: Expected binary or unicode string, got None
  - says: 'bare file name'
    origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 42, in main
          os.makedirs(os.path.dirname(out), exist_ok=True)
      FileNotFoundError: [Errno 2] No such file or directory: ''
  - says: 'empty string'
    log: |
      FileNotFoundError: [WinError 3] The system cannot find the path specified: ''
