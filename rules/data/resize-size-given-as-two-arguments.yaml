title: The size of a resize is given as two arguments, not as one tuple
match:
  - message: 'Unknown resampling filter \((?P<size>\d\d+)\)'
  - type: KeyError
    message: '\A(?P<size>\d\d+)\Z'
    stack: 'inverse_modes_mapping\['
confidence: high
cause: >-
  The second argument of `Resize` and of Pillow's `resize` is the interpolation mode. The height and width were passed
  separately, so {size} is taken as that mode.
fixes:
  - summary: "Put both sizes in one tuple: `transforms.Resize((height, {size}))`, or `image.resize((width, {size}))` in Pillow."
references:
  - https://github.com/python-pillow/Pillow/blob/main/src/PIL/Image.py
  - https://github.com/pytorch/vision/blob/main/torchvision/transforms/functional.py
examples:
  - says: Resize((height, 128))
    log: "ValueError: Unknown resampling filter (128). Use Image.NEAREST (0), Image.LANCZOS (1) or Image.BILINEAR (2)"
