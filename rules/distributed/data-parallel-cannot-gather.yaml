title:
  - "DataParallel cannot split a scalar input{split and ''}"
  - DataParallel cannot gather the outputs of its GPUs
match:
  - message: 'Input tensor at index \d+ has invalid shape|Gather got an input of invalid size|All dicts must have the same number of keys|Gather function not implemented for CPU|chunk expects at least a 1-dimensional'
  - {message: 'zip argument #1 must support iteration|object is not iterable', stack: 'scatter_gather\.py in gather_map'}
  - message: 'must support iteration|object is not iterable'
    stack: 'in gather_map'
capture:
  - '(?P<split>chunk) expects at least a 1-dim'
confidence: medium
cause:
  - >-
    With multiple GPUs, `nn.DataParallel` splits every tensor argument along dimension 0 with `{split}`. One argument is
    a 0-dimensional tensor, a scalar with no batch dimension.
  - >-
    With multiple GPUs visible, `nn.DataParallel` splits each input along dimension 0 and concatenates the outputs. That
    needs GPU tensors with a batch dimension whose other sizes agree; here the model passes numbers, objects, or lengths
    that vary by GPU.
fixes:
  - summary: >-
      Pass the value as a Python number (`.item()`), or give it a batch dimension with `.expand(batch_size)`.
    when: split
  - summary: >-
      Pass and return only batch-first tensors, padded to the same length (`total_length` in `pad_packed_sequence`).
  - summary: Use one GPU (`CUDA_VISIBLE_DEVICES=0`), or DistributedDataParallel through `torchrun`.
    kind: environment
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/nn/parallel/scatter_gather.py
examples:
  - log: |
      RuntimeError: Input tensor at index 1 has invalid shape [8, 37, 256], but expected [8, 41, 256]
  - says: 'no batch dimension'
    log: |
      RuntimeError: chunk expects at least a 1-dimensional tensor
