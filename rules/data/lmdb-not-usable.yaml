title: The LMDB data set is empty or incomplete, or its path is wrong
match:
  - message: 'MDB_INVALID|MDB_CORRUPTED|MDB_PAGE_NOTFOUND'
  - message: 'not ''NoneType'''
    source: 'txn\.get\('
  - message: '\.mdb: Not a directory'
  - message: '[/\\](?:data|lock)\.mdb: '
    stack: 'lmdb\.open'
  - message: '''NoneType'' object has no attribute ''(?:__buffer__|decode)''|not ''NoneType'''
    stack: 'lmdb|np\.frombuffer|txn\.get'
confidence: medium
cause: >-
  The LMDB is empty, incomplete or corrupt, so a key that the loader reads (such as `num-samples`) is missing: creating
  or copying the database stopped early. Or the path is one level off: LMDB expects the folder, not the `data.mdb` file
  inside it.
fixes:
  - summary: >-
      Point the data path at the folder that holds `data.mdb`. If it already does, regenerate the LMDB with the
      project's script, and confirm that it reports more than 0 samples written.
    kind: data
references:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/release/2.7/ppocr/data/lmdb_dataset.py
  - https://github.com/Holmeyoung/crnn-pytorch/issues/17
examples:
  - log: |
      Traceback (most recent call last):
        File "dataset.py", line 56, in __init__
          count = int(txn.get(b"num-samples"))
      TypeError: int() argument must be a string, a bytes-like object or a number, not 'NoneType'
  - log: |
      lmdb.Error: sets/words/data.mdb: Not a directory
  - log: |
      Traceback (most recent call last):
        File "dataset.py", line 12, in __init__
          self.env = lmdb.open(root, readonly=True)
      lmdb.Error: sets\words\data.mdb: The system cannot find the path specified.
