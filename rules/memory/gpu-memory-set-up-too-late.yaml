title: TensorFlow's GPU settings are changed after it has started using the GPU
match:
  message:
    - '(?:Physical|Virtual|Visible) devices cannot be modified after being initialized'
    - 'TensorFlow device \(GPU:\d+\) is being mapped to multiple CUDA devices'
    - 'Memory growth cannot differ between GPU devices|Cannot set memory growth on device when virtual devices'
confidence: high
cause: >-
  Memory growth, memory limits and visible devices must be set for all GPUs alike, before TensorFlow first initializes
  them. An earlier import, tensor or notebook cell had already done so, or only some GPUs were configured.
fixes:
  - summary: >-
      Right after `import tensorflow`, before other imports, run `for gpu in tf.config.list_physical_devices("GPU"):
      tf.config.experimental.set_memory_growth(gpu, True)`. In a notebook, restart the kernel first.
  - summary: >-
      Remove the call, and set `TF_FORCE_GPU_ALLOW_GROWTH=true` and `CUDA_VISIBLE_DEVICES` in the environment.
    kind: environment
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/eager/context.py
examples:
  - log: |
      AlreadyExistsError: TensorFlow device (GPU:0) is being mapped to multiple CUDA devices (2 now, and 0 previously), which is not supported.
  - log: |
      RuntimeError: Physical devices cannot be modified after being initialized
