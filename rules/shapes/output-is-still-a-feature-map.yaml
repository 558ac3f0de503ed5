title: The model returns a feature map, and the labels are not masks
match:
  message: 'only batches of spatial targets supported.{0,40}targets of (?:dimension: [12]\b|size[: ]+\[\d+(?:, \d+)?\])'
confidence: medium
cause: >-
  The output is 4-D, (batch, channels, height, width), so cross entropy treats the task as segmentation and expects a mask
  for each image, but the labels have fewer dimensions. Either a classifier's output is not flattened and passed through a
  Linear layer, or a mask has lost its batch dimension.
fixes:
  - summary: >-
      To classify, end the model with `nn.AdaptiveAvgPool2d(1)`, `nn.Flatten()` and a Linear layer, so that it returns
      (batch, classes).
  - summary: To segment, pass masks of shape (batch, height, width), and write `squeeze(1)` in place of a bare `squeeze()`.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/LossNLL2d.cpp
examples:
  - log: "RuntimeError: only batches of spatial targets supported (3D tensors) but got targets of dimension: 1"
near_misses:
  - log: "RuntimeError: only batches of spatial targets supported (3D tensors) but got targets of size: : [8, 1, 64, 64]"
