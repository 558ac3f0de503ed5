title: Older code resizes a tensor through `.data`
match:
  message:
    - 'set_(?:sizes\w*|storage\w*|stride) is not allowed on (?:a )?Tensor created from \.data'
confidence: high
cause: >-
  The code calls `x.data.resize_()` or `x.data.set_()`. It was written for PyTorch 1.0 or older. In newer versions
  `.data` is a detached alias, whose size and storage may no longer be changed.
fixes:
  - summary: Remove `.data`, and write `x.resize_(shape).copy_(y)` or `x.set_(y)` inside `with torch.no_grad():`.
  - summary: >-
      Downgrade to the PyTorch version that the project names.
    kind: environment
references:
  - https://github.com/pytorch/pytorch/blob/main/c10/core/TensorImpl.h
examples:
  - log: |
      RuntimeError: set_sizes_contiguous is not allowed on a Tensor created from .data or .detach().
