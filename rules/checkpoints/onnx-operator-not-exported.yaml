title: The ONNX exporter does not support `{op}`
match:
  message:
    - 'Exporting the operator \W{0,3}(?:aten::)?(?P<op>[\w:]+)\W? to ONNX opset version (?P<opset>\d+) is not supported'
    - 'ONNX export failed: Couldn.t export (?:Python )?operator (?:aten::)?(?P<op>[\w:]+)'
capture: 'was added in version (?P<needed>\d+)'
confidence: high
cause:
  - The model uses `{op}`, which needs ONNX opset {needed}, and the export asks for opset {opset}.
  - >-
    The model uses `{op}`, and this PyTorch version has no translation of it for the chosen ONNX opset. Newer releases
    and opsets support more operators.
fixes:
  - summary: Export with `opset_version={needed}` or higher.
    set: {key: opset_version, was: '{opset}', to: '{needed}'}
  - summary: Upgrade PyTorch, and pass a higher `opset_version` to `torch.onnx.export`.
    kind: environment
    when: not needed
  - summary: Replace the operation with supported ones, or register a translation with `torch.onnx.register_custom_op_symbolic`.
references: [https://github.com/pytorch/pytorch/blob/main/torch/onnx/errors.py]
examples:
  - says: opset_version=16
    log: |
      torch.onnx.errors.UnsupportedOperatorError: Exporting the operator 'aten::grid_sampler' to ONNX opset version 12 is not supported. Support for this operator was added in version 16, try exporting with this version
  - log: "RuntimeError: ONNX export failed: Couldn't export operator aten::unfold"
