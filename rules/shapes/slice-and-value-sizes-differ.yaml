title: A tensor is copied or expanded into a place of another size
match:
  - message:
      - 'expanded size of the tensor \((?P<a>\d+)\) must match the existing size \((?P<b>\d+)\) at non-singleton dimension (?P<axis>\d+)\. Target sizes: (?P<want>\[[\d, ]+\])\. Tensor sizes: (?P<got>\[(?!1,)[\d, ]+\])'
    unless: {source: 'copy_\(torch\.from_numpy\('}
confidence: medium
cause:
  - >-
    An image of shape {got} is copied into a slot of shape {want if len(dims(want)) == len(dims(got)) == 3 and
    dims(want)[0] == dims(got)[0] in (1, 3) and min(dims(want)[1:] + dims(got)[1:]) >= 32 else None}. Usually the images
    have different sizes, and this batching step needs one height and width: `pad_sequence` pads only the first
    dimension, and a stacked tensor cannot hold an image that is resized in place.
  - >-
    The destination has the shape {want}, and the value is {got}: the sizes differ on dimension {axis}, {a} against {b}.
    An assignment to a slice, `copy_` and `expand` can only stretch an axis of size 1. Either the slice has the wrong
    length, or the destination was allocated for a fixed size (batch, length, features) that this data does not have.
fixes:
  - summary: >-
      Resize the images to one size, or pad each to the batch's largest height and width with `F.pad`.
    when: &images len(dims(want)) == len(dims(got)) == 3 and dims(want)[0] == dims(got)[0] in (1, 3) and min(dims(want)[1:] + dims(got)[1:]) >= 32
  - summary: >-
      Give torchvision's detection models a list of images, `list(images)`, in place of one stacked tensor.
    when: *images
  - summary: >-
      Make the slice as long as the value, as in `out[{':, ' * axis}:{b}] = value`, or pad or truncate the value to {a}.
  - summary: >-
      Allocate the destination from the shape of the data, or change the setting that gives {a} (batch size, maximum
      length, hidden size, classes) to match {b}.
    kind: config
  - summary: >-
      To tile an axis that is larger than 1, use `repeat`. To add a new axis, `unsqueeze` before `expand`.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/ExpandUtils.cpp
examples:
  - says: "F.pad"
    log: |
      RuntimeError: The expanded size of the tensor (320) must match the existing size (200) at non-singleton dimension 2.  Target sizes: [3, 240, 320].  Tensor sizes: [3, 180, 200]
  - says: "out[:, :9] = value"
    log: |
      RuntimeError: The expanded size of the tensor (12) must match the existing size (9) at non-singleton dimension 1.  Target sizes: [6, 12].  Tensor sizes: [6, 9]
  - says: "The destination has the shape [3, 10, 5]"
    origin: reproduced
    log: |
      RuntimeError: The expanded size of the tensor (5) must match the existing size (4) at non-singleton dimension 2.  Target sizes: [3, 10, 5].  Tensor sizes: [3, 10, 4]
