title: YOLO found no usable label files
match:
  - message:
      - 'No labels (?:found )?in \S+'
      - 'All labels empty in'
      - 'No valid images found in'
  - message: 'not enough values to unpack \(expected \d, got 0\)'
    source: 'zip\(\*(?:cache|lengths)'
  - message: 'No labels found\. Recommend correcting'
confidence: medium
cause: >-
  YOLO finds each label by replacing `images` with `labels` in the image's path and the extension with `.txt`. No labels
  were loaded: the files are missing from that path, or all are in the wrong format and were rejected as corrupt, or a
  stale `.cache` file from an earlier run is reused.
fixes:
  - summary: >-
      Lay the data out as `images/train/a.jpg` and `labels/train/a.txt`, with lines of `class x_center y_center width
      height` normalised to 0-1.
    kind: data
  - summary: >-
      Delete the `*.cache` files beside the label folders, and read the "ignoring corrupt image/label" warnings of the
      next scan.
    kind: data
data_check: [no-objects, malformed]
references:
  - https://github.com/ultralytics/yolov5/blob/v7.0/utils/dataloaders.py
examples:
  - log: |
      AssertionError: train: No labels found in sets/birds/train.cache, can not start training.
  - log: |
      AssertionError: No labels found. Recommend correcting image and label paths.
