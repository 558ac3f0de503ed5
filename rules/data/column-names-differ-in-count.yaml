title: The number of column names does not match the table
match:
  - message:
      - '\A(?P<names>\d+) columns passed, passed data had (?P<columns>\d+) columns'
      - 'Columns must be same length as key'
      - 'cannot set a row with mismatched columns'
  - message: 'Shape of passed values is \((?P<rows>\d+), (?P<columns>\d+)\), indices imply \((?P=rows), (?P<names>\d+)\)'
  - message: 'Length mismatch: Expected axis has (?P<columns>\d+) elements, new values have (?P<names>\d+)'
    when: min(columns, names) < 100  # more are rows
    unless: {source: '\.index ?=|set_index\(|axis=0'}
confidence: medium
cause:
  - >-
    The data has {columns} column{'' if columns == 1 else 's'}, and the code gives {names} name{'' if names == 1 else
    's'}. {'One column usually means that the file was read with the wrong separator, or that the values are a flat list
    or a sparse matrix.' if columns == 1 else 'The data is empty: nothing was read or matched.' if columns == 0 else
    'The names are hard-coded for another file, or for another number of classes or features.'}
  - >-
    The values that are assigned have more or fewer columns than their target. A new row lacks a value, or a split of a
    text column gave another number of parts, because the separator differs or some rows hold an extra one.
fixes:
  - summary: Read the file with its real separator (`sep="\t"`), or make a sparse matrix dense with `.toarray()`.
    when: columns == 1
  - summary: Correct the path or filter that should have produced the rows.
    kind: data
    when: columns == 0
  - summary: >-
      Give one name for each column, or drop the extra ones, such as a saved index. Limit a split with
      `str.split(sep, n=1, expand=True)`.
references: [https://github.com/pandas-dev/pandas/blob/main/pandas/core/internals/construction.py]
examples:
  - {origin: reproduced, says: wrong separator, log: 'ValueError: Shape of passed values is (2, 1), indices imply (2, 3)'}
  - origin: reproduced
    says: gives 3 names
    log: 'ValueError: Length mismatch: Expected axis has 2 elements, new values have 3 elements'
  - {origin: reproduced, log: 'ValueError: Columns must be same length as key'}
near_misses:
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 12, in main
          frame.index = dates
      ValueError: Length mismatch: Expected axis has 3 elements, new values have 2 elements
