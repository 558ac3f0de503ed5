title:
  - The model `{path}` could not be loaded
  - The model could not be loaded
match:
  message:
    - '(?:can ?not|can.t|could ?n.?t|could not|unable to|failed to) load (?:the )?(?:\w+ )?(?:model|checkpoint|weights)\b'
    - 'error (?:while |when |in )?loading (?:the )?(?:\w+ )?(?:model|checkpoint|weights)\b'
    - '(?:模型|权重)加载失败|加载(?:模型|权重)失败'
  unless: {message: 'state.?dict|shape|\blayers?\b|memory'}
reads: path
confidence: low
cause: >-
  The loader failed, and usually prints its own error further up. The path is wrong, the download is incomplete, or the
  model is not of the type or format that is selected: a single checkpoint file where the loader needs a whole folder with
  its config and tokenizer, or another architecture.
fixes:
  - summary: >-
      Give the model in the form that the project's README uses (a file, a folder or a Hub id), and select the model type
      that it belongs to.
    set: {setting: pretrained, to: '?', certainty: placeholder}
  - summary: Compare its size with the original's, and download it again if they differ.
    kind: data
references: [https://github.com/Nerogar/OneTrainer/issues/1036]
examples:
  - log: "Exception: could not load model: models/base.safetensors"
