title: A float image has values outside 0 to 1
match:
  message:
    - 'Floating point image RGB values must be in the'
    - 'converted to a PIL image contains values outside the range'
    - 'Images of type float must be between -1 and 1'
confidence: high
cause: >-
  A float image is taken to be scaled to 0-1, and this one is not. It holds 0-255 as floats, or it has negative values
  because it was normalized with a mean and standard deviation, came from a tanh, or shows raw weights.
fixes:
  - summary: >-
      Rescale it first: divide 0-255 by 255, undo the normalization with `x * std + mean`, or use `(x - x.min()) / (x.max()
      - x.min())`. Then `clip(0, 1)`.
  - summary: Give an image processor the raw image, and leave the normalization to it.
    when: "'PIL' in error_message"
references:
  - https://github.com/matplotlib/matplotlib/blob/main/lib/matplotlib/colorizer.py
  - https://github.com/huggingface/transformers/blob/main/src/transformers/image_transforms.py
examples:
  - origin: reproduced
    log: "ValueError: Floating point image RGB values must be in the [0,1] range"
