title: DDP got no gradient for some parameters
match:
  message:
    - 'Expected to have finished reduction in the prior iteration'
    - 'has_marked_unused_parameters_ INTERNAL ASSERT'
    - 'has parameters that were not used in producing (?:the )?loss'
    - 'A serious error has occurred here\W+(?:Please set|There may be).{0,200}(?:find_unused_parameters|unused)'
  unless: {message: 'Since .?find_unused_parameters=True.? is enabled|already.{0,20}unused parameter detection'}
capture: ['Parameters which did not receive grad for rank \d+: (?P<names>[\w.]+)']
confidence: high
cause:
  - >-
    DistributedDataParallel expects a gradient for every trainable parameter in every step, and the model has unused
    parameters, such as {names}. A layer is built but not called, a branch is skipped for some batches, or an output
    is left out of the loss. A forward pass with no `backward` after it does the same.
  - >-
    DistributedDataParallel expects a gradient for every trainable parameter in every step, and the model has unused
    parameters. A layer is built but not called, a branch is skipped for some batches, or an output is left out of the
    loss. A forward pass with no `backward` after it does the same.
fixes:
  - summary: >-
      Set `find_unused_parameters=True` (Lightning: `strategy="ddp_find_unused_parameters_true"`; Hugging Face:
      `ddp_find_unused_parameters`; PaddleDetection: `find_unused_parameters: True` in the config).
    set: {setting: find_unused_parameters, to: true}
  - summary: >-
      Faster: remove the unused layers, or freeze them with `requires_grad_(False)` before wrapping the model.
      `TORCH_DISTRIBUTED_DEBUG=DETAIL` prints their names.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/nn/parallel/distributed.py
  - https://github.com/Lightning-AI/pytorch-lightning/blob/master/src/lightning/pytorch/strategies/ddp.py
examples:
  - log: |
      RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one. This error indicates that your module has parameters that were not used in producing loss.
  - log: |
      RuntimeError: It looks like your LightningModule has parameters that were not used in producing the loss returned by training_step.
  - log: |
      RuntimeError: has_marked_unused_parameters_ INTERNAL ASSERT FAILED at reducer.cpp:290, please report a bug to PyTorch.
near_misses:
  - log: |
      RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one. This error indicates that your module has parameters that were not used in producing loss. Since `find_unused_parameters=True` is enabled, this likely means that not all `forward` outputs participate in computing loss.
