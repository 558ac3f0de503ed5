title: This PyTorch build does not support distributed training, or this backend or init method
match:
  message:
    - 'No rendezvous handler for'
    - 'module ''torch\.distributed'' has no attribute ''(?:init_process_group|is_initialized|get_rank|get_world_size|group|ReduceOp|reduce_op|barrier)'''
    - 'cannot import name ''(?:FileStore|TCPStore|ProcessGroup)'' from ''torch\.distributed'''
    - 'Distributed package doesn.t have MPI built in'
confidence: medium
cause: >-
  Windows builds of PyTorch have no `torch.distributed` before version 1.7, and no TCP or env:// start-up before 1.8.
  Jetson builds may lack it too, and no wheel includes MPI. A mistyped `init_method` URL gives the same error.
fixes:
  - summary: >-
      Upgrade PyTorch and use the gloo backend, with an `init_method` of `env://` or `tcp://HOST:PORT`, or run on
      Linux.
    kind: environment
  - summary: On one GPU, disable distributed training, and guard such calls with `torch.distributed.is_available()`.
    kind: config
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/distributed/rendezvous.py
  - https://github.com/pytorch/pytorch/blob/main/torch/distributed/__init__.py
examples:
  - says: 'Windows builds'
    log: |
      ImportError: cannot import name 'TCPStore' from 'torch.distributed'
  - log: |
      RuntimeError: No rendezvous handler for env://
  - log: "AttributeError: module 'torch.distributed' has no attribute 'init_process_group'"
