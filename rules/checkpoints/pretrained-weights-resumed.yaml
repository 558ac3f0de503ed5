title: Pretrained weights are loaded as a checkpoint to resume
match:
  - type: KeyError
    message: '\A''(?:LinearWarmup_LR|LR_Scheduler)'''
  - message:
      - 'Can ?not find \[[\w.@]+\] in model file'
      - 'LR_Scheduler state must be included in the state dict'
  # The weights are looked for first, so the path itself is right.
  - message: '\.pdopt\b'
    also: {message: 'not exist'}
confidence: medium
cause: >-
  Resuming (`checkpoints`, `--resume`) also restores the optimizer state and the learning-rate scheduler, and that state
  is missing or incomplete here. The checkpoint holds only pretrained weights, or was saved with a different model structure,
  optimizer or warm-up setting.
fixes:
  - summary: >-
      To fine-tune, give the file as `pretrained_model` (`pretrain_weights`) and leave `checkpoints` empty.
    set: {setting: resume, to: "?", certainty: placeholder}
  - summary: >-
      To resume, use the same config as the run that saved the checkpoint.
    kind: config
references:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/2158
  - https://github.com/PaddlePaddle/PaddleOCR/issues/3043
  - https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/optimizer/optimizer.py
examples:
  - log: |
      KeyError: 'LinearWarmup_LR'
  - log: |
      AssertionError: Can not find [conv3_weights_moment1_0] in model file [output/rec/latest.pdopt]
  - log: |
      ValueError: models/rec/best.pdopt not exist.
