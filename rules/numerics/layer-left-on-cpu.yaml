title: The input is on the GPU, and a layer's weights are still on the CPU
match:
  message:
    - 'Input type \((?:torch\.cuda\.|CUDA|MPS)\w+\) and weight type \((?:torch\.|CPU)[a-z0-9]+\)'
    - 'Expected all tensors? to be on the same device, but got (?:mat1|index|input|indices) is on cuda:\d+, different from other tensors on cpu'
    - 'Expected all tensors? to be on the same device, but got (?:mat2|weight) is on cpu, different from other tensors on cuda:\d+ \(when checking argument in method \w*(?:mm|conv|norm)'
    - 'Expected all tensors? to be on the same device, but found at least two devices, cpu and cuda:\d+! \(when checking arg\w+ for argument (?:mat1|index) in'
    - 'Input and parameter tensors are not at the same device, found input tensor at cuda\S* and parameter tensor at cpu'
    - 'Expected object of (?:backend|device type) CUDA but got (?:backend|device type) CPU for argument (?:#2 .weight|#1 .self. in call to _th_addmm)'
    - 'Tensor for .out. is on CPU, Tensor for argument #1 .self. is on CPU, but expected them to be on GPU \(while checking arguments for addmm'
  unless: {source: 'nll_loss|cross_entropy'}  # there, `weight` is the class weights
confidence: medium
cause: >-
  The model was not moved to the GPU, or this layer was not moved with it: it was added or replaced after
  model.to(device), is created inside forward, or is kept in a plain Python list or dict.
fixes:
  - summary: Call `model.to(device)` after the last layer is added or replaced.
  - summary: Create layers in `__init__`, and keep them in `nn.ModuleList` or `nn.ModuleDict`.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/core/adaption.cpp
examples:
  - log: |
      RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same
  - log: |
      RuntimeError: Expected object of device type cuda but got device type cpu for argument #1 'self' in call to _th_addmm
