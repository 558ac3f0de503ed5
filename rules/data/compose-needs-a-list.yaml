title: Compose was given a single transform instead of a list
match:
  - type: TypeError
    message: '\W(?P<transform>ToTensor(?:V2)?|Resize|Normalize|CenterCrop|Grayscale|Random[A-Z]\w+(?<!Sampler|State))\W object is not iterable'
  - message: '\W(?P<transform>\w+)\W object is not iterable'
    source: 'for \w+ in self\.transforms'
    unless: {message: 'NoneType'}
confidence: medium
cause: >-
  `Compose` takes one list of transforms and loops over it, but it got a bare {transform} object. The square brackets are
  missing.
fixes:
  - summary: 'Put the transforms in a list: `Compose([{transform}(...), ...])`. A single transform needs no Compose.'
references:
  - https://github.com/pytorch/vision/blob/main/torchvision/transforms/transforms.py
examples:
  - says: Compose([Resize(
    log: |
      TypeError: 'Resize' object is not iterable
