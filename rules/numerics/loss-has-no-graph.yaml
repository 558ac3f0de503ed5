title: ["An input of `autograd.grad` {inputs and 'does not track gradients'}", The loss is not connected to any trainable parameter]
match:
  message:
    - 'element \d+ of (?:tensors|variables) does not require grad'
    - 'One of the (?P<inputs>differentiated) Tensors does not require grad'
    - 'there are no graph nodes that require computing gradients'
confidence: medium
cause:
  - >-
    `torch.autograd.grad` can only take gradients with respect to tensors that have `requires_grad=True`, and one of the
    {inputs} inputs does not. It is a data tensor, as in a gradient penalty or an adversarial attack, or a frozen parameter.
  - >-
    The loss does not require grad, so no gradient can flow from it. Either every parameter is frozen, the forward pass
    ran under no_grad, or the loss was detached from the graph by argmax, a threshold, .item(), .detach(), NumPy or a new
    torch.tensor(...). With LoRA, gradient checkpointing on a frozen base does it too.
fixes:
  - summary: >-
      Call `x.requires_grad_(True)` before the forward pass, and leave frozen parameters out of the inputs:
      `[p for p in model.parameters() if p.requires_grad]`.
    when: inputs
  - summary: >-
      Compute the loss from the raw model output (logits or probabilities, not a thresholded mask) with torch
      operations, outside `torch.no_grad()`, and leave some parameters with `requires_grad=True`.
  - summary: >-
      With gradient checkpointing and frozen inputs, call `model.enable_input_require_grads()`, or pass
      `use_reentrant=False`.
  - summary: If a setting freezes every layer, turn it off or leave the head trainable.
    set: {setting: frozen, was: true, to: false}
wont_help: Setting loss.requires_grad = True, which hides the error and trains nothing.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/autograd/python_engine.cpp
examples:
  - origin: reproduced
    log: |
      RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn
  - says: x.requires_grad_(True)
    log: |
      RuntimeError: One of the differentiated Tensors does not require grad
near_misses:
  - log: |
      UserWarning: None of the inputs have requires_grad=True. Gradients will be None
      Traceback (most recent call last):
        File "train.py", line 31, in main
          scaler.scale(loss).backward()
      RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn
