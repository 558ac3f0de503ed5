title: A function that takes a flat array got one with another number of axes
match:
  message:
    - '(?:y should be a 1d array, got an array of shape|\Abad input shape) \(\d+, (?P<columns>\d+)\)'
    - '\A''?(?P<choice>a)''? must be 1-dimensional'
    - '\Aobject too deep for desired array'
    - '\AData must be 1-dimensional'
    - 'Per-column arrays must each be 1-dimensional'
    - 'Index is supposed to be (?:an empty tensor or )?a vector'
    - '\Aexpecting vector of indices'
confidence: medium
cause:
  - >-
    scikit-learn expects one label or score for each sample, and got {columns} columns: one-hot labels, or the model's
    probabilities for every class.
  - >-
    `np.random.choice` draws only from a flat sequence, and `{choice}` is a table, a list of pairs, or a set or dictionary
    view.
  - >-
    The values have shape (n, 1) or (n, classes), or are a whole image or batch, where a 1-D array is needed. Predictions
    and labels usually keep such an axis from the model or the data loader.
fixes:
  - summary: >-
      Pass class ids, `y.argmax(axis=1)`. For a binary ROC curve or AUC, pass the positive class's column, `scores[:, 1]`.
    when: columns
  - summary: 'Draw positions, `items[np.random.choice(len(items))]`, or use `random.choice(list(items))`.'
    when: choice
  - summary: >-
      Flatten it with `x.reshape(-1)`, or reduce the class axis with `argmax`. Convert a tensor with `.numpy()` before
      handing it to NumPy, pandas or matplotlib.
    when: not columns and not choice
references: [https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/utils/validation.py]
examples:
  - {origin: reproduced, says: argmax(axis=1), log: 'ValueError: y should be a 1d array, got an array of shape (2, 3) instead.'}
  - {origin: reproduced, says: Draw positions, log: 'ValueError: a must be 1-dimensional'}
  - {origin: reproduced, says: reshape(-1), log: 'ValueError: Per-column arrays must each be 1-dimensional'}
