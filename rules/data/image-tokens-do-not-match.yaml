title: The text's image placeholders do not match the images
match:
  - message:
      - 'Image features and image tokens do not match'
      - 'The number of (?:images|videos|audios) does not match the number of'
      - 'Mismatch in `?image`? token count between text and'
      - 'Expected there to be \d+ prompt (?:updates|replacements|placeholders) corresponding to'
      - 'The input provided to the model are wrong\. The number of image tokens'
      - 'number of image tokens? (?:in each text )?\(\[?(?P<tags>\d+)[\d, \]]*\) should be the same as'
      - 'Video features and video tokens do not match'
  - message: 'Attempted to assign .{1,300} multimodal tokens to \d+ placeholders'
confidence: medium
cause:
  - >-
    The processor needs one image placeholder in the prompt for each image, and this prompt has {'no' if tags + 0 == 0 else tags} image
    token{'' if tags < 2 else 's'}. A sample has more or fewer `<image>` tags than images, or the chat template, which
    writes the model's own image token, was not applied.
  - >-
    A vision-language model needs one placeholder per image, expanded to that image's token count. Truncation at the
    maximum length cut some of those tokens off, or a sample has more or fewer `<image>` tags than images. Otherwise the
    checkpoint's processor config or chat template differs from the base model's.
fixes:
  - summary: >-
      Raise the maximum length (`cutoff_len`, `max_length`), or lower the image resolution (`image_max_pixels`).
    set: {setting: max_length, to: "{current * 2}", certainty: bound}
    when: tags is None
  - summary: Put exactly one `<image>` tag per image in each sample's prompt, and use the model's own template.
    kind: data
  - summary: >-
      For a fine-tuned checkpoint, copy the processor and chat template files from the base model, and use the
      transformers version that the project pins.
    kind: data
references:
  - https://github.com/TideDra/lmm-r1/issues/52
  - https://github.com/hiyouga/LLaMA-Factory/blob/main/src/llamafactory/data/mm_plugin.py
  - https://github.com/StarsfieldAI/R1-V/issues/133
examples:
  - log: |
      ValueError: Image features and image tokens do not match: tokens: 480, features 960
  - says: "has no image token"
    log: |
      ValueError: The number of image token (0) should be the same as in the number of provided images (2)
