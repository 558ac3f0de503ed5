title: The values do not have the shape of the DataFrame or column
match:
  - message:
      - 'Expected a 1D array, got an array with shape (?P<shape>\([\d, ]+\))'
      - 'Must pass 2-d input(?:\. shape=(?P<shape>\([\d, ]+\)))?'
      - 'Wrong number of items passed \d+, placement implies 1\b'
      - 'Cannot set a DataFrame with multiple columns to the single column'
  - message:
      - 'Must have equal len keys and value when setting with an (?P<given>iterable|ndarray)'
      - 'cannot set using a multi-index selection indexer with a different length than the (?P<given>value)'
confidence: medium
cause:
  - >-
    pandas spreads the assigned {given}, a list or array, over the selected cells, whose
    number differs. It does so even when the list is meant for a single cell.
  - >-
    A column takes a 1-D array and a DataFrame a 2-D one, and these values{', ' + shape + ',' if shape else ''} have an extra
    dimension. Predictions have a column for each class, and images and sequences have more axes still.
fixes:
  - summary: Collect the values in a list and assign the whole column, or set one cell of an object column with `df.at[row, column] = value`.
    when: given
  - summary: >-
      Select one column, or take `argmax(axis=1)` of class scores. Reshape samples to rows with `x.reshape(len(x), -1)`,
      or store one array in each cell with `list(x)`.
    when: not given
references: [https://github.com/pandas-dev/pandas/blob/main/pandas/core/internals/construction.py]
examples:
  - origin: reproduced
    says: (2, 2, 2), have an extra
    log: "ValueError: Must pass 2-d input. shape=(2, 2, 2)"
  - origin: reproduced
    says: single cell
    log: "ValueError: Must have equal len keys and value when setting with an iterable"
