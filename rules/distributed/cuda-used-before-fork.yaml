title: >-
  {'Autograd' if autograd else 'CUDA'} is used in a forked process
match:
  - message:
      - 'Cannot re-initialize CUDA in forked subprocess|Lightning can.t create new processes if CUDA is already initialized'
      - 'CUDA has been initialized before the .?notebook_launcher|To launch a multi-GPU training from your notebook, the .?Accelerator'
      - 'Unable to handle (?P<autograd>autograd).s threading in combination with fork'
  - {message: 'CUDA error(?::|\(3\),) initialization error|cuda runtime error \(3\)', phase: data}
confidence: high
cause:
  - >-
    The parent process ran `backward()` before it forked, which started {autograd}'s threads. A forked child does not inherit
    them, so it cannot run a backward pass.
  - >-
    CUDA was already initialized in the parent process, and cannot be initialized again in a subprocess that was started
    with fork. Either the data set or collate function creates or moves tensors on the GPU inside a data-loader worker, or
    the script or notebook used CUDA before starting its processes.
fixes:
  - summary: >-
      Keep the data set and collate function on the CPU, and move each batch to the GPU in the training loop. In a
      notebook, make no CUDA call before the launcher.
    when: not autograd
  - summary: Load data in the main process (`num_workers=0`).
    when: not autograd
    set: {setting: workers, to: 0}
  - summary: >-
      Use the spawn start method: `torch.multiprocessing.set_start_method("spawn")` under the main guard.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py
  - https://github.com/huggingface/accelerate/blob/main/src/accelerate/launchers.py
examples:
  - says: "before it forked"
    log: |
      RuntimeError: Unable to handle autograd's threading in combination with fork-based multiprocessing.
  - log: |
      RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method
