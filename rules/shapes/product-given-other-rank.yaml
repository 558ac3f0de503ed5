title: A vector or matrix product gets tensors of another rank
match:
  message:
    - '(?P<dot>1D tensors expected),(?: but)? got \dD'
    - '(?P<dot>dot: Expected 1-D argument)'
    - '(?:matrices|2D tensors) expected, got \dD, \dD tensors'
    - '(?:vector \+ matrix @ vector|matrix and vector) expected, got'
    - '\Amat2 must be a matrix(?!, got 1-D)'
    - 'both arguments to matmul need to be at least 1D'
confidence: medium
cause:
  - >-
    {'Unlike `np.dot`, `torch.dot` takes only two vectors, and it was given a matrix.' if dot else
    '`torch.mm` takes exactly two matrices, `torch.mv` a matrix and a vector, and no product takes a scalar. One operand has
    an extra batch axis, or lost an axis to indexing or `squeeze()`.'}
fixes:
  - summary: Use `a @ b` (`torch.matmul`), which multiplies vectors, matrices and batches of them; for a scalar, use `*`.
  - summary: For one dot product per row, use `(a * b).sum(-1)`; for a single one, flatten both first.
    when: dot
  - summary: Restore a lost axis with `x.unsqueeze(0)`.
    when: not dot
references: [https://github.com/pytorch/pytorch/blob/main/torch/_torch_docs.py]
examples:
  - {origin: reproduced, says: only two vectors, log: 'RuntimeError: 1D tensors expected, but got 2D and 2D tensors'}
  - {origin: reproduced, says: unsqueeze, log: 'RuntimeError: vector + matrix @ vector expected, got 1, 2, 2'}
