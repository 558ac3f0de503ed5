title: The model is on the GPU, and its input is still on the CPU
match:
  message:
    - 'Input type \((?:torch\.|CPU)[a-z0-9]+\) and weight type \((?:torch\.cuda\.|CUDA|MPS)'
    - 'Expected all tensors? to be on the same device, but got (?:mat1|index|input|indices) is on cpu, different from other tensors on (?:cuda|mps)'
    - 'Expected all tensors? to be on the same device, but found at least two devices, cuda:\d+ and cpu! \(when checking arg\w+ for argument (?:mat1|index) in'
    - 'Expected all tensors? to be on the same device, but got (?:mat2|weight) is on cuda:\d+, different from other tensors on cpu \(when checking argument in method \w*(?:mm|conv|norm)'
    - 'Input and parameter tensors are not at the same device, found input tensor at cpu'
    - 'Expected object of (?:backend|device type) CPU but got (?:backend|device type) CUDA for argument #\d .weight'
    - 'Expected object of (?:backend|device type) CUDA but got (?:backend|device type) CPU for argument (?:#3 .index|#\d .mat1|#1 .self. in call to _thnn_conv)'
    - 'Tensor for argument #2 .mat1. is on CPU'
confidence: medium
cause: >-
  The layer's weights were moved to the GPU, but the tensor that reaches it was not. `tensor.to(device)` returns
  a copy and does not work in place; evaluation loops and tokenizer outputs are often forgotten.
fixes:
  - summary: >-
      Move each batch to the model's device, and assign the result: `x = x.to(device)`, or `batch = {{k: v.to(device)
      for k, v in batch.items()}}`.
  - summary: If the tensor is made inside forward, create it with `device=x.device`.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/core/adaption.cpp
examples:
  - log: |
      RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same
  - log: |
      RuntimeError: Expected all tensors to be on the same device, but got mat1 is on cpu, different from other tensors on cuda:0 (when checking argument in method wrapper_CUDA_addmm)
  - says: "was not"
    log: |
      RuntimeError: Expected object of device type cuda but got device type cpu for argument #3 'index' in call to _th_index_select
