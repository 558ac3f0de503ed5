title: The YOLO head's filters do not match the class count
match:
  message:
    - 'shape .\[(?P<batch>\d+), (?P<anchors>3), (?P<width>\d+), (?P<h>\d+), (?P<w>\d+)\]. is invalid for input of size (?P<count>\d+)'
    - 'size .\[(?P<batch>\d+) x (?P<anchors>3) x (?P<width>\d+) x (?P<h>\d+) x (?P<w>\d+)\]. is invalid for input(?: (?:of )?with (?P<count>\d+))?'
  when: 'width > 5 and h > 3'
confidence: medium
cause:
  - >-
    Each YOLO layer expects (classes + 5) x 3 = {width * 3} channels for {width - 5} classes, but the convolution before
    it gives {count // (batch * h * w) if count % (batch * h * w) == 0 else None}. The number of classes was changed in
    one place only: in a Darknet cfg, `classes` without `filters`, or the other way round.
  - >-
    Each YOLO layer expects (classes + 5) x 3 = {width * 3} channels for {width - 5} classes, on a {h} x {w} grid, and
    the convolution before it gives something else. Either `classes` and `filters` disagree in the Darknet cfg, or the
    grid was computed for another image size.
fixes:
  - summary: >-
      Set `filters={width * 3}` in the [convolutional] block before every [yolo] block, and `classes={width -
      5}` in each [yolo] block.
    kind: config
  - summary: >-
      If your data has {count // (batch * h * w * 3) - 5} classes, the filters are right: set that number of classes
      (`classes`, `nc`) in every model and data config.
    kind: config
    when: count % (batch * h * w * 3) == 0 and count // (batch * h * w * 3) > 5
  - summary: Use the image size that the model was configured for, with height and width each a multiple of 32.
    kind: config
    when: count % (batch * h * w) != 0
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/InferSize.h
  - https://github.com/ultralytics/yolov3/issues/27
examples:
  - says: filters=21
    log: |
      RuntimeError: shape '[4, 3, 7, 13, 13]' is invalid for input of size 172380
  - says: "If your data has 7 classes"
    log: |
      RuntimeError: shape '[2, 3, 85, 13, 13]' is invalid for input of size 12168
  - says: "another image size"
    log: |
      RuntimeError: shape '[1, 3, 85, 10, 10]' is invalid for input of size 43095
