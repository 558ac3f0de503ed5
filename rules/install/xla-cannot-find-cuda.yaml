title: XLA cannot find libdevice or ptxas from the CUDA toolkit
match:
  - message:
      - 'libdevice not found'
      - 'Can''t find libdevice'
      - 'Failed to launch ptxas'
      - 'Couldn''t (?:invoke|find a suitable version of) ptxas'
  - message: 'JIT compilation failed'
    unless: {message: 'PTX JIT'}
confidence: medium
cause: TensorFlow compiles some GPU operations with XLA, which needs `libdevice.10.bc` and `ptxas` from the CUDA toolkit. They are not installed, or not in the folder where XLA looks.
fixes:
  - summary: Install them with `conda install -c nvidia cuda-nvcc`, and run `export XLA_FLAGS=--xla_gpu_cuda_data_dir=$CONDA_PREFIX` (the folder that holds `nvvm/libdevice`).
    kind: environment
  - summary: 'Install TensorFlow with its own CUDA: `pip install "tensorflow[and-cuda]"`.'
    kind: environment
references: [https://www.tensorflow.org/install/pip]
examples:
  - log: "InternalError: libdevice not found at ./libdevice.10.bc"
near_misses:
  - log: "RuntimeError: CUDA error: a PTX JIT compilation failed"
