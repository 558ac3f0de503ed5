title: The checkpoint's optimizer state does not match this run's parameters
match:
  - message:
      - 'loaded state dict contains a parameter group that doesn''t match the size'
      - 'loaded state dict has a different number of parameter groups'
      - 'Optimizer set error'
      - 'You called `?set_weights\(weights\)`? on optimizer'
  - message: 'size of tensor a \(\d+\) must match|doesn.t match the broadcast shape'
    source: '\bexp_avgs?(?:_sq)?\.(?:mul_|lerp_)|\bbuf\.mul_\(momentum|_foreach_(?:lerp|add|mul)_\(\w*(?:exp_avgs|bufs)'
    stack: 'optim'
  - message: 'Optimizer weight shape \(.{0,40}\) not compatible with provided weight shape'
confidence: medium
cause: >-
  The run resumes from a checkpoint that was saved with different trainable parameters or a different optimizer. The
  number of classes changed, layers were added, frozen or unfrozen since, or the parameter groups or their order
  changed. In Paddle, parameter names also shift when the model is built twice in one process, as when a notebook cell
  is run again.
fixes:
  - summary: >-
      Load the model with `compile=False`, and compile it again with a fresh optimizer.
    when: '''weight shape'' in error_message or ''set_weights'' in error_message'
  - summary: >-
      To fine-tune, load only the model's weights (`pretrained_model`, `load_from`) and start a fresh optimizer,
      instead of resuming.
    set: {setting: resume, to: "?", certainty: placeholder}
  - summary: In a notebook, restart the kernel before resuming, so that Paddle names the parameters as before.
    kind: environment
    when: '"Optimizer set" in error_message'
  - summary: To resume, use the same model, frozen layers and optimizer as the run that saved it.
    kind: config
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/optim/optimizer.py
  - https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/optimizer/optimizer.py
examples:
  - origin: reproduced
    log: |
      ValueError: loaded state dict contains a parameter group that doesn't match the size of optimizer's group
  - origin: reproduced
    log: |
      AssertionError: Optimizer set error, linear_2.w_0_moment1_0 should in state dict
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/torch/optim/sgd.py", line 173, in step
          buf.mul_(momentum).add_(d_p, alpha=1 - dampening)
      RuntimeError: The size of tensor a (81) must match the size of tensor b (5) at non-singleton dimension 0
  - says: 'compile=False'
    log: |
      ValueError: Optimizer weight shape (8,) not compatible with provided weight shape (4, 8)
