title: The code needs a GPU, and is not running on one
match:
  - message:
      - '(?:requires?|needs?|only (?:\w+ ){0,3}?(?:on|with|for)|only supports?|must (?:be|run) on|to be on) (?:an? |the |at least one )?(?:nvidia )?(?:gpu|cuda)s?\b(?! ?(?:>|\d|version|arch|compute|memory|graph))'
      - '\b(?:gpu|cuda)s?(?: device)? (?:is |are )?(?:not availab|unavailable|required|not (?:found|detected))'
      - '\bno (?:\w+ )?(?:gpu|cuda device)s?\b'
      - '(?:not (?:supported|implemented)|(?:not|n.t) (?:support|run|work)\w*) (?:on |for )?(?:the )?cpu\b'
      - 'only (?:cuda|gpu)\b'
      - 'GPU不可用|没有.{0,4}GPU'
    unless:
      message: '\[Hint: '
  - type: 'AssertionError'
    source:
      - '^assert\b[ (]+len\([\w.]*(?:gpus|gpu_ids|physical_devices)\) ?> ?0'
      - '^assert\b.*(?:cuda\.is_available\(\)|\.is_cuda\b|is_compiled_with_cuda|is_gpu_available)'
    unless:
      source: 'assert not'
confidence: low
cause:
  - >-
    Part of the model was offloaded to the CPU or disk{'' if 'cpu/disk' in error_message else None}, and this backend
    needs all of it on the GPU. `device_map="auto"` offloads layers when the model does not fit in the free GPU memory,
    or when no GPU is visible.
  - >-
    This code or feature is not supported on the CPU. The framework sees no GPU (a CPU-only build, no driver, or
    `CUDA_VISIBLE_DEVICES` hides it), or the device setting leaves the model or input on the CPU.
fixes:
  - summary: >-
      Run `nvidia-smi`, and the framework's own test such as `torch.cuda.is_available()`. If only the second fails,
      install the framework's CUDA build. If both work, run on the GPU: set the device, or pass the script's
      flag, such as `--cuda`.
    set:
      setting: device
      to: '?'
      certainty: placeholder
  - summary: >-
      Without a GPU, turn off the feature that needs one (fp16, quantization, fused kernels), or use a GPU runtime.
    kind: config
  - summary: >-
      Keep the whole model on the GPU with `device_map="cuda:0"`; if it does not fit, free GPU memory or use a smaller
      model.
    when: '''cpu/disk'' in error_message'
references:
  - https://github.com/coqui-ai/TTS/blob/HEAD/TTS/utils/synthesizer.py
examples:
  - log: |
      RuntimeError: Fused tiling only works on CUDA
  - log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          assert torch.cuda.is_available()
      AssertionError
