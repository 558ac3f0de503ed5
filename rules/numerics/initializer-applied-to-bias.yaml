title: A weight initializer is applied to a bias or another 1-D parameter
match:
  message:
    - 'Fan in and fan out can ?not be computed for tensor with (?:fewer|less) than 2 dimensions'
    - 'Only tensors with 2 (?:or more )?dimensions are supported'
confidence: medium
cause: >-
  Xavier, Kaiming and orthogonal initialization are defined for weight matrices, with two dimensions or more. The code
  also applies them to a bias or to the weight of a BatchNorm or LayerNorm, which has only one.
fixes:
  - summary: >-
      Initialize only where `p.dim() > 1`, or only the `weight` of Linear and convolution layers. Set biases with
      `nn.init.zeros_`.
  - summary: If the parameter is empty because DeepSpeed ZeRO-3 has partitioned it, initialize it inside `deepspeed.zero.GatheredParameters`.
references: [https://github.com/pytorch/pytorch/blob/main/torch/nn/init.py]
examples:
  - origin: reproduced
    log: "ValueError: Fan in and fan out can not be computed for tensor with fewer than 2 dimensions"
