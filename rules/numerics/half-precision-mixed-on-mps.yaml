title: Half-precision and float32 tensors meet on Apple's MPS backend
match:
  - message: &types 'tensor<[\dx]*b?f(?P<a>16|32)>\W{1,2}and\W{1,2}tensor<[\dx]*b?f(?P<b>16|32)>\W{1,2}are not broadcast compatible'
    when: a != b
  - type: LibraryError|Signal|CalledProcessError
    log: *types
    when: a != b
confidence: medium
cause: >-
  An operation on the Mac's GPU gets one 16-bit and one float32 tensor, and aborts instead of converting them. Usually
  mixed precision (fp16) is on, or the model was loaded in half precision. The shapes in the message are not at fault.
fixes:
  - summary: >-
      Turn off mixed precision and load the model in float32: `--mixed_precision no`, `fp16=False`, and no `.half()`.
    kind: config
  - summary: Upgrade PyTorch and macOS, as newer versions run more operations in half precision.
    kind: environment
references: [https://github.com/huggingface/diffusers/issues/4266]
examples:
  - log: |
      error: input types 'tensor<2x64x1xf16>' and 'tensor<1xf32>' are not broadcast compatible
      LLVM ERROR: Failed to infer result type(s).
near_misses:
  - log: "error: input types 'tensor<2x64xf32>' and 'tensor<3xf32>' are not broadcast compatible"
