title: The layer after the encoder expects a hidden size of {want}, and gets {got}
match:
  - message: 'mat1 and mat2 shapes? cannot be multiplied \((?P<rows>\d+)x(?P<got>\d+) and (?P<want>\d+)x(?P<out>\d+)(?:\)|\Z)'
    when: >-
      got in (768, 896, 1024, 1152, 1280, 1536, 3584, 4096, 5120) and want in (768, 896, 1024, 1152, 1280, 1536, 3584, 4096, 5120)
      and rows % 77 != 0 and rows > 256
confidence: medium
cause: >-
  {got} and {want} are both hidden sizes of common pretrained models. Usually the language model or vision encoder was
  swapped (base for large, BERT for Llama, CLIP for SigLIP), and the projector or head kept the old hidden size.
  Otherwise the code expects features of several layers joined together.
fixes:
  - summary: >-
      Set the hidden size option (`hidden_size`, `llm_dim`, `mm_hidden_size`) to {got}, or build the layer from
      `config.hidden_size`.
    set: {setting: in_features, was: '{want}', to: '{got}'}
  - summary: >-
      To keep pretrained projector weights, use the encoder that they were trained with, of width {want}, with the
      project's own encoder code.
    kind: config
references:
  - https://github.com/KimMeen/Time-LLM/issues/83
  - https://github.com/CircleRadon/TokenPacker/issues/20
examples:
  - log: |
      RuntimeError: mat1 and mat2 shapes cannot be multiplied (2916x1152 and 1024x4096)
near_misses:
  - log: |
      RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x1024 and 4096x10)
