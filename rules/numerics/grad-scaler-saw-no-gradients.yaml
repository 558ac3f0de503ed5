title: The optimizer's parameters got no gradients
match:
  message: 'No inf checks were recorded (?:for this optimizer|prior to update)'
confidence: medium
cause: >-
  GradScaler found no gradient on any parameter of this optimizer. They are all frozen (as a LoRA adapter loaded
  for inference is) or unused in the forward pass, the optimizer was built before the model was replaced or wrapped, or the step came without
  a scaled backward pass.
fixes:
  - summary: >-
      Build the optimizer from the final model's parameters that have `requires_grad=True`, and make sure that they
      are used in the loss. Load an adapter with `is_trainable=True`.
  - summary: >-
      Keep the order: `scaler.scale(loss).backward()`, `scaler.step(optimizer)`, `scaler.update()`, with zero_grad
      after the step.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/amp/grad_scaler.py
examples:
  - log: |
      AssertionError: No inf checks were recorded for this optimizer.
