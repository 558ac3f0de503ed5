title: The checkpoint does not match the model or config
match:
  - message:
      - '(?:checkpoint|ckpt|pre-?trained|state.?dict|saved model|loaded (?:model|weights)|adapter weights)\b(?:[^.]|\.\w){0,120}(?:(?:(?:not|n.t) (?:be )?(?:match|equal|the same|same|consistent|correspond|agree)|mis-?match|differ|inconsistent|unequal|!=|(?:must|should|to) (?:be (?:of )?(?:the )?|ha(?:ve|s) (?:the )?)?(?:match|equal|same|identical|consistent))|(?:not |in)compatible)'
      - '(?:(?:(?:not|n.t) (?:be )?(?:match|equal|the same|same|consistent|correspond|agree)|mis-?match|differ|inconsistent|unequal|!=|(?:must|should|to) (?:be (?:of )?(?:the )?|ha(?:ve|s) (?:the )?)?(?:match|equal|same|identical|consistent))|(?:not |in)compatible).{0,80}\b(?:checkpoint|ckpt|pre-?trained|state.?dict)\b'
      - 'model of type .{1,80} model of type'
      - '(?:missing|not found|unexpected|no key)\b.{0,40}\b(?:in|from) (?:the )?(?:checkpoint|state.?dict)'
      - '\bload\b.{0,160}following keys are missing|no state.?dict (?:found )?in'
      - '(?:checkpoint|state.?dict)\b.{0,30}(?:is missing|(?:not|n.t) (?:contain|have)|has no)'
      - '(?:权重|预训练).{0,30}不(?:匹配|一致)'
  - type: 'AssertionError'
    source:
      - '^assert\b.*(?:missing|unexpected)_keys'
      - '^assert\b.* in \w*(?:state_dict|checkpoint|ckpt)'
confidence: low
cause: >-
  The weights were saved from a different architecture, model size, number of classes or version of the code than the
  one that this run builds. Layers may have been renamed between versions of {likely_library or 'the model library'}. A
  resume option may also have picked up an older experiment in the same output folder.
fixes:
  - summary: >-
      Use the config and model type that the checkpoint was trained with, or the checkpoint that is published for this
      config. If it was saved by a newer version, upgrade {likely_library or 'the model library'}.
    set:
      setting: pretrained
      to: '?'
      certainty: placeholder
  - summary: >-
      For a new experiment, use an empty output folder, and load the file as initial weights rather than as a
      run to resume.
    set:
      setting: resume
      to: '?'
      certainty: placeholder
references:
  - https://github.com/MIC-DKFZ/nnUNet/blob/HEAD/nnunetv2/run/load_pretrained_weights.py
examples:
  - log: |
      ValueError: The checkpoint was trained with 6 stages, which does not match the model
