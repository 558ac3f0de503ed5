title: The checkpoint was saved on a GPU that this run does not have
match:
  message: 'Attempting to deserialize object on (?:a )?CUDA device'
capture:
  - 'on CUDA device (?P<index>\d+) but torch\.cuda\.device_count\(\) is (?P<count>[1-9]\d*)'
confidence: high
cause:
  - >-
    The checkpoint's tensors are restored to `cuda:{index}`, the GPU that they were saved from or that `map_location`
    names, but this process sees only {count} GPU(s). The machine has fewer, or `CUDA_VISIBLE_DEVICES` hides the rest;
    visible GPUs count from 0.
  - >-
    The checkpoint holds CUDA tensors, and without `map_location`, torch.load puts each back on the GPU that it was
    saved from. Here CUDA is not available (a CPU-only machine or PyTorch build), or there are fewer GPUs.
fixes:
  - summary: 'Load onto the CPU: `torch.load(path, map_location="cpu")`, then move the model.'
    set: {key: map_location, to: cpu}
  - summary: >-
      If the machine has a GPU, install a CUDA build of PyTorch and make sure that CUDA_VISIBLE_DEVICES does not hide
      it.
    kind: environment
    when: not count
  - summary: Or load straight onto a visible GPU, with `map_location="cuda:0"`.
    when: count
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/serialization.py
examples:
  - log: |
      RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.
  - says: 'sees only 2 GPU(s)'
    log: |
      RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 2.
