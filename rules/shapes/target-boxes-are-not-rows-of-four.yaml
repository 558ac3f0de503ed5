title: An image's target boxes do not have the shape (N, 4)
match:
  message: 'Expected target boxes to be a tensor ?of shape \[N, 4\], got torch\.Size\((?P<shape>\[(?!0\])[\d, ]+\])'
confidence: high
cause: >-
  torchvision's detectors take one row of four corners for each object, and these boxes are {shape}.
  {'A single box was not wrapped in a list, or a squeeze removed its axis.' if len(dims(shape)) == 1 else 'They have a batch axis, which the default collate function or an extra pair of brackets added.' if len(dims(shape)) > 2 else 'The rows hold a class id or other extra values, or the array is transposed.'}
fixes:
  - summary: "Keep only the four coordinates, and shape them in the data set: `torch.as_tensor(boxes, dtype=torch.float32).reshape(-1, 4)`."
  - summary: "Pass one target dictionary for each image, with `collate_fn=lambda batch: tuple(zip(*batch))` in the DataLoader."
references: [https://github.com/pytorch/vision/blob/main/torchvision/models/detection/generalized_rcnn.py]
examples:
  - says: A single box
    log: "AssertionError: Expected target boxes to be a tensor of shape [N, 4], got torch.Size([4])."
  - says: batch axis
    log: "ValueError: Expected target boxes to be a tensorof shape [N, 4], got torch.Size([1, 3, 4])."
