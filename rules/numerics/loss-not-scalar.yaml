title: backward() is called on a loss that is not a scalar
match:
  message:
    - 'grad can be implicitly created only for scalar outputs'
    - 'Gradient only defined for scalar-output functions'
    - 'The loss\.shape should be \(1L?,\)'
confidence: high
cause: >-
  `backward()` with no argument needs a scalar, and this tensor has several values. A loss has one for each sample with
  `reduction="none"` or when it is never averaged, and one for each GPU under DataParallel.
fixes:
  - summary: >-
      Reduce it first: `loss.mean().backward()`. In JAX, return the mean, and pass `has_aux=True` for extra outputs.
  - summary: If the loss has `reduction="none"`, make it `"mean"`.
    set: {setting: reduction, was: none, to: mean}
  - summary: >-
      To differentiate a vector on purpose, pass the gradient to start from: `y.backward(torch.ones_like(y))`, or
      `grad_outputs=` in `autograd.grad`.
    when: >-
      'implicitly' in error_message
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/autograd/__init__.py
  - https://github.com/jax-ml/jax/blob/main/jax/_src/api.py
examples:
  - origin: reproduced
    log: |
      RuntimeError: grad can be implicitly created only for scalar outputs
  - origin: reproduced
    log: |
      AssertionError: The loss.shape should be (1L,), but the current loss.shape is (-1, 3).
