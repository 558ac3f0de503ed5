title:
  - Index {index} is too large for {size} classes or items{'' if 1 < size <= 200 and size <= index else None}
  - Index {index} is past the end of an array of {size}
match:
  message:
    - 'index (?P<index>-?\d+) is out of bounds for (?:axis|dim(?:ension)?) (?:\d+ )?with size (?P<size>\d+)'
    - 'index (?P<index>-?\d+) is out of range for dimension \d+ \(of size (?P<size>\d+)'
    - 'index (?P<index>-?\d+) is out of bounds for size (?P<size>\d+)'
confidence: low
cause:
  - >-
    The index {index if index < -1 else None} is negative, and further back than the array's {size} entries reach. Usually raw
    scores, coordinates or an ignore label such as -100 are used as class indices, as in `to_categorical`, or a window is longer
    than the data.
  - >-
    The array has {size} entries along that axis, and the ids or positions that index it were made for a larger one. The
    indices and the data come from different data or preprocessing runs (a stale index file), the image was resized
    without its anchors or points, or a size in the config (nodes, points, frames) is still that of the original data
    set.{'' if size > 1000 else None}
  - >-
    That axis has size 1, and the code expects more{'' if size == 1 else None}. Usually num_classes leaves out the
    background, a label or list file was read as a single column because its separator differs, or there is one channel
    or one sample in the batch where several are assumed.
  - >-
    An array with {size} entries is indexed by {index}{'' if size <= 200 or size == index and 'dimension 1' in
    error_message else None}. Most often that is a class id: num_classes is too small for the labels, or they count from
    1. Otherwise the number of keypoints, frames or objects in the config is still the original data set's, the data has
    fewer columns, classes or samples than the code needs, or a loop runs one past the end.
  - >-
    The array has {size} entries along that axis. Usually a coordinate lies on or beyond the image's border, or a video
    or sequence is longer than a fixed maximum length, or shorter than the code assumes. If {size} is the class count, a
    label is too large or counts from 1.
fixes:
  - summary: >-
      Index with integer labels from 0: take `argmax` of scores, mask out ignored labels, and clamp coordinates and windows.
    when: index < -1
  - summary: >-
      Print the array's shape. Load images with the channels that the model expects (RGB has three), and index the axis that you
      mean: the first is usually the batch.
    when: size == 1 and 'label' not in (user_source or '')
  - summary: >-
      If {size} is the number of classes, raise num_classes to at least {index + 1}, counting the background, or shift the
      labels to start at 0.
    when: size <= 1000 and index >= 0
    set: {setting: classes, to: "{index + 1}", was: "{size}", certainty: bound}
  - summary: >-
      If the rows of a label file have only {size} column(s), write it with the columns and separator that the loader expects.
    kind: data
    when: size <= 6 and index <= 8 and 'label' not in (user_source or '')
  - summary: >-
      Find the setting or constant that is {size} (such as `num_keypoints`, `max_objs` or a maximum length) and set it
      for your data, or truncate or pad each sequence to fit it.
  - summary: >-
      Clamp coordinates to 0..{size - 1}, rescale boxes and points whenever the image is resized, and bound loops by the
      array's own length.
    when: size > 6 and (index == size or size > 200)
  - summary: >-
      Regenerate the index, split and cache files from the present data, so that their ids run from 0 to {size - 1}.
    kind: data
references:
  - https://docs.python.org/3/library/exceptions.html#IndexError
  - https://github.com/mickaelChen/ReDO/issues/4
  - https://github.com/kjaved0/mrcl/issues/11
  - https://github.com/paulguerrero/pcpnet/issues/19
  - https://github.com/open-mmlab/mmskeleton/issues/194
examples:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 34, in main
          counts[k] += 1
      IndexError: index 12 is out of bounds for axis 0 with size 12
  - says: "different data or preprocessing runs"
    log: |
      IndexError: index 90412 is out of bounds for axis 0 with size 52000
  - says: "num_classes is too small"
    log: |
      IndexError: index 9 is out of bounds for axis 1 with size 9
  - says: "leaves out the background"
    log: |
      IndexError: index 1 is out of bounds for axis 0 with size 1
  - says: "is negative"
    log: |
      IndexError: index -100 is out of bounds for dimension 0 with size 9
