title: cuDNN rejected an operation's arguments
match:
  message: 'CUDNN_STATUS_BAD_PARAM'
confidence: medium
cause: >-
  Either the installed cuDNN version does not match the one that {likely_framework or 'the framework'} was built for, or
  the input is one that it cannot take: an empty batch, a sequence too short for the kernel, or float64 data in a
  float32 RNN.
fixes:
  - summary: >-
      Install the cuDNN version that matches your build (Paddle warns about it at start-up), or upgrade
      {likely_framework or 'the framework'}.
    kind: environment
  - summary: >-
      Print the failing layer's input: no axis may be 0, and the dtype must be that of the weights. Running on the CPU
      gives a clearer error.
references:
  - https://github.com/PaddlePaddle/models/issues/4145
examples:
  - log: |
      OSError: (External) CUDNN error(3), CUDNN_STATUS_BAD_PARAM.
  - log: |
      RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM
