title: Mixed precision is not supported on the `{device}` device
match:
  message: 'unsupported autocast device_type ''(?P<device>\w+)'''
confidence: high
cause: >-
  This PyTorch version has no autocast for `{device}`{', the GPU of an Apple Mac' if device == 'mps' else ''}. Usually
  mixed precision (fp16 or bf16) is on. Otherwise the code enters `autocast(enabled=False)`, which checks the device all
  the same.
fixes:
  - summary: >-
      Turn off mixed precision and train in float32: `--mixed_precision no`, `fp16=False`, or `precision=32`.
    kind: config
  - summary: Upgrade PyTorch, whose recent versions have autocast on MPS.
    kind: environment
    when: device == 'mps'
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/amp/autocast_mode.py
examples:
  - says: "Apple"
    log: |
      RuntimeError: User specified an unsupported autocast device_type 'mps'
