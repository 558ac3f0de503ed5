title: A SciPy sparse matrix is used where a dense array is needed
match:
  message:
    - 'sparse (?:matrix|array) length is ambiguous'
    - '(?:A sparse matrix|Sparse data) was passed(?: for \w+)?, but dense data is required'
    - 'expected np\.ndarray \(got (?:cs[rc]|coo|lil)_(?:matrix|array)\)'
    - '''(?:cs[rc]|coo|lil)_(?:matrix|array)'' object has no attribute ''(?:to|cuda|float|flatten|ravel|squeeze|unsqueeze|dim|numpy)'''
    - '(?P<center>Cannot center sparse matrices)'
    - '(?P<index>index results in >2 dimensions)'
confidence: medium
cause:
  - >-
    The sparse matrix is indexed with a two-dimensional array{index and ''}. Usually that index comes from a sum or
    mean, which for a sparse matrix is a 2-D `np.matrix`, while the code was written for a dense array.
  - >-
    Text vectorizers, `OneHotEncoder`, AnnData and adjacency loaders return sparse matrices. These have no `len()` and
    few of an array's methods, and tensor constructors and many estimators do not take them.
fixes:
  - summary: Pass `with_mean=False` to the scaler, which keeps the matrix sparse.
    when: center
  - summary: Convert it with `matrix.toarray()`, one batch at a time if it is too large for memory.
  - summary: Flatten the index with `np.asarray(index).ravel()`.
    when: index
  - summary: To keep it sparse, count rows with `matrix.shape[0]`, and build a `torch.sparse_coo_tensor` from `matrix.tocoo()`.
    when: not index and not center
references: [https://github.com/scipy/scipy/blob/main/scipy/sparse/_index.py]
examples:
  - {origin: reproduced, says: toarray, log: 'TypeError: sparse array length is ambiguous; use getnnz() or shape[0]'}
  - {says: ravel, log: 'IndexError: index results in >2 dimensions'}
