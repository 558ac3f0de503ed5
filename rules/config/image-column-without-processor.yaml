title: The data set has an image column, but the trainer has only a tokenizer
match:
  message: 'dataset appears to be vision-related'
confidence: medium
cause: >-
  trl's trainer finds an `image` or `images` column, and counts the model as a vision model only if its
  `processing_class` is a processor. It was given a tokenizer, or the model is text-only. Otherwise the column is left
  over from converting the data to the format that the script expects.
fixes:
  - summary: For a vision model, pass `processing_class=AutoProcessor.from_pretrained(name)`, not its tokenizer.
  - summary: >-
      If the images are already inside the messages, or the model is text-only, drop the column:
      `dataset.remove_columns("image")`.
    kind: data
  - summary: For a published notebook, use its data format, and the trl and transformers versions that it installs.
    kind: environment
references:
  - https://github.com/huggingface/trl/blob/main/trl/trainer/sft_trainer.py
examples:
  - says: 'AutoProcessor'
    log: |
      ValueError: The dataset appears to be vision-related (contains 'image' or 'images' keys), but the provided model does not seem to be a vision-language model.
