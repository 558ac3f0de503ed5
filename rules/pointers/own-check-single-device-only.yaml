title: This feature does not support multi-GPU training
match:
  message:
    - '(?:not|n.t) (?:\w+ )?(?:support\w*|implemented|work|compatible|available)(?: yet)? (?:with |for |in |on )?(?:multi.?gpu|multiple (?:gpus|devices)|distributed|data.?parallel|DDP)'
    - '(?:multi.?gpu|distributed (?:training|mode|evaluation)|multiple gpus)\b.{0,20}\bnot (?:\w+ )?(?:support|implement)'
    - 'only (?:\w+ ){1,3}(?:a )?(?:single|one|1).(?:gpu|device|card)\b'
    - '[只仅]支持单卡|不支持多卡'
confidence: low
cause: >-
  The step or option is written for one process on one GPU, and the run uses several. Many trainers take every
  visible GPU unless told otherwise.
fixes:
  - summary: Run it on a single GPU, with `CUDA_VISIBLE_DEVICES=0` and plain `python`.
    set:
      setting: devices
      to: '?'
      certainty: placeholder
  - summary: To keep all the GPUs, turn off the option that the message names.
    kind: config
references:
  - https://github.com/huggingface/peft/blob/HEAD/examples/sft/utils.py
examples:
  - log: |
      NotImplementedError: Range search does not support multi-GPU runs
