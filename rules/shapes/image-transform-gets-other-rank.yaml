title: An image transform gets something that is not one image
match:
  message: 'pic should be 2/3 dimensional(?:\. Got (?P<got>\d) dimensions)?'
confidence: medium
cause:
  - >-
    `ToTensor` and `ToPILImage` take one image, and this array is {got if got < 2 else None}-D. It is not an image: a
    row of tabular features, a label, or pixels that were flattened.
  - >-
    `ToTensor` and `ToPILImage` take one image with 2 or 3 dimensions. This array has an extra one: it is a whole batch,
    a video or a volume, or an image that still has its batch dimension.
fixes:
  - summary: >-
      For features and labels, remove the transform and convert them directly: `torch.from_numpy(x).float()`.
    when: got < 2
  - summary: >-
      Reshape flattened pixels to (height, width) or (height, width, channels) before the transform.
    when: got < 2
  - summary: >-
      Transform one image at a time: drop the batch axis with `x.squeeze(0)` or `x[i]`, or apply the transform in
      `__getitem__`.
    when: got is None or got > 3
  - summary: >-
      Convert a whole batch or volume with `torch.from_numpy(x)`, and `permute` its axes yourself.
    when: got is None or got > 3
references:
  - https://github.com/pytorch/vision/blob/main/torchvision/transforms/functional.py
examples:
  - says: "from_numpy"
    log: |
      ValueError: pic should be 2/3 dimensional. Got 1 dimensions.
  - says: "squeeze(0)"
    log: |
      ValueError: pic should be 2/3 dimensional. Got 4 dimensions.
