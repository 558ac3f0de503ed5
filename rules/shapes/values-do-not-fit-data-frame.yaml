title: The values do not have the shape of the DataFrame or column
match:
  - message:
      - 'Shape of passed values is \([\d, ]+\), indices imply'
      - 'Length mismatch: Expected axis has \d+ elements'
      - '\d+ columns passed, passed data had \d+ columns'
      - 'Columns must be same length as key'
      - 'cannot set a row with mismatched columns'
  - message:
      - '(?P<nested>Data must be 1-dimensional)'
      - '(?P<nested>Per-column arrays must each be 1-dimensional)'
      - '(?P<nested>Expected a 1D array, got an array with shape)'
      - '(?P<nested>Must pass 2-d input)'
      - '(?P<nested>Wrong number of items passed) \d+, placement implies'
      - '(?P<nested>Cannot set a DataFrame with multiple columns to the single column)'
  - message:
      - '(?P<cell>Must have equal len keys and value when setting with an)'
      - '(?P<cell>cannot set using a multi-index selection indexer with a different length)'
confidence: medium
cause:
  - >-
    A list or array is assigned with `.loc`{'' if cell else None}, and pandas spreads it over the selected cells, whose
    number differs. It does so even when the list is meant for a single cell.
  - >-
    A column takes a 1-D array and a DataFrame a 2-D one, and these values have an extra dimension{'' if nested else None}.
    A model's predictions are (samples, 1) or (samples, classes), and images and sequences have more axes still.
  - >-
    The number of column names or index labels does not match the data. Usually an encoder, imputer or split changed the
    number of columns, a 1-D list was meant as one row, or the file was read with another separator.
fixes:
  - summary: Collect the values in a list and assign the whole column, or set one cell of an object column with `df.at[row, column] = value`.
    when: cell
  - summary: >-
      Flatten predictions with `.ravel()`, or take `argmax(axis=1)` of class scores. Reshape samples to rows with
      `x.reshape(len(x), -1)`, or store one array in each cell with `list(x)`.
    when: nested
  - summary: >-
      Print the data's shape and give one name for each column; after a transformer, use `get_feature_names_out()`. Wrap
      a single row in a list, and call `.toarray()` on a sparse matrix.
    when: not (cell or nested)
references: [https://github.com/pandas-dev/pandas/blob/main/pandas/core/internals/construction.py]
examples:
  - origin: reproduced
    says: column names
    log: "ValueError: Shape of passed values is (2, 2), indices imply (2, 1)"
  - origin: reproduced
    says: ravel
    log: "ValueError: Data must be 1-dimensional, got ndarray of shape (2, 1) instead"
  - origin: reproduced
    says: single cell
    log: "ValueError: Must have equal len keys and value when setting with an iterable"
