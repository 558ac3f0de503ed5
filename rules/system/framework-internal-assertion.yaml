title: The framework failed one of its own internal checks
match:
  - type: InternalAssert
  - message: 'INTERNAL ASSERT FAILED|ASSERT FAILED at .{0,200}please report a bug|Fatal Python error: '
confidence: low
cause: >-
  Compiled code reached a state that it does not expect. That can follow an earlier CUDA error or a lack of memory,
  come from an empty or very large tensor, or be a bug in this version.
fixes:
  - summary: >-
      Upgrade {likely_framework or 'the framework'}, together with its compiled extensions and the GPU driver.
    kind: environment
  - summary: Run the failing line on the CPU with a small batch, which often gives a clearer error.
retry: unknown
references:
  - https://github.com/pytorch/pytorch/blob/main/c10/util/Exception.h
examples:
  - log: |
      RuntimeError: isTensor() ASSERT FAILED at /pytorch/aten/src/ATen/core/ivalue.h:200, please report a bug to PyTorch.
  - log: |
      RuntimeError: false INTERNAL ASSERT FAILED at "../aten/src/ATen/native/Pool.cpp":41, please report a bug to PyTorch.
