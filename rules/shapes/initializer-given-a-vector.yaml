title: An initializer for weight matrices is applied to a tensor of another rank
match:
  message:
    - 'Fan in and fan out can not be computed'
    - 'Only tensors with 2 (?:or more )?dimensions are supported'
    - 'Identity matrix initializer can only be used for 2D'
    - 'The tensor to initialize must be at least two-dimensional'
  unless: {log: 'deepspeed|zero.?3'}
confidence: medium
cause: >-
  Xavier, Kaiming and orthogonal initialisation need at least two dimensions, and the identity exactly two. Usually the
  code applies one to every parameter, which includes biases and the 1-D weights of normalisation layers, or gives the
  identity to a convolution.
fixes:
  - summary: >-
      Apply it only `if parameter.dim() > 1`, or to `nn.Linear` and `nn.Conv2d` weights, and start biases at 0. In Keras,
      use it as a `kernel_initializer` only, and the identity only for Dense layers.
references: [https://github.com/pytorch/pytorch/blob/main/torch/nn/init.py]
examples:
  - {origin: reproduced, log: 'ValueError: Fan in and fan out can not be computed for tensor with fewer than 2 dimensions'}
