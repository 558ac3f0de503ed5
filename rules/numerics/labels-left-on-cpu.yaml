title: The labels are still on the CPU
match:
  message:
    - 'Expected all tensors? to be on the same device'
    - 'Expected object of (?:backend|device type) (?:CUDA|CPU) but got (?:backend|device type)'
  also:
    message: 'target is on cpu|and cpu! \(when checking arg\w+ for argument target in|CPU for argument #2 .target'
confidence: high
cause: >-
  The model's output is on the GPU, but the labels (targets) that the loss compares it with were not moved there.
fixes:
  - summary: 'Move the labels to the same device as the model: `labels = labels.to(device)`.'
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/core/adaption.cpp
examples:
  - log: |
      RuntimeError: Expected all tensors to be on the same device, but got target is on cpu, different from other tensors on cuda:0 (when checking argument in method wrapper_CUDA_nll_loss_forward)
