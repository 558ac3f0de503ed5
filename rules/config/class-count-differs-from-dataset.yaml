title:
  - "The class list is a single string{'' if 'tuple of str' in error_message else None}"
  - num_classes does not match the data set's list of classes
match:
  - message:
      - 'The `?num_classes`? \((?P<given>\d+)\) in \w+ of \w+ does not matches the length of `?CLASSES`? \(?(?P<found>\d+)'
      - '`?num_classes`? is not consistent'
      - 'indicate inconsistent class numbers'
      - 'The num_classes is not consistent for model config \((?P<given>\d+)\) and train_dataset class \((?P<found>\d+)\)'
      - '(?P<found>\d+) names found for nc=(?P<given>\d+)'
      - '''names'' length (?P<found>\d+) and ''nc: (?P<given>\d+)'' must match'
      - '`?CLASSES`? in \w+ ?should be a tuple of str'
      - 'You passed along `?num_labels=(?P<given>\d+)`? with an incompatible id to label map'
  - message:
      - 'is not a subset of classes .{1,2000}in METAINFO'
  - type: AssertionError
    source: 'len\((?:self\.)?(?:cat_ids|class_names)\) == precisions\.shape\[2\]'
    stack: 'coco'
confidence: high
cause:
  - >-
    `("cat")` is just the string `"cat"` in Python, so its letters are counted as classes. A tuple of one class
    needs a comma.{'' if 'tuple of str' in error_message else None}
  - >-
    The model is configured for {given} classes, but the data set fell back to its default list of {found if found
    in (80, 20) and 'CLASSES' in error_message else None} COCO or VOC class names, because the config gives it
    no `classes` of your own.
  - >-
    The model is configured for {given} classes, and the data set lists {found} class names. The two must match; usually
    only one was updated for your own data set.
  - >-
    The number of classes (num_classes) differs between the model and the data set, or does not match its list of class
    names. Usually only one of them was updated for your own data set.
fixes:
  - summary: >-
      A built-in data set type accepts only its own classes. Use `BaseSegDataset` or your own subclass, with your `classes`
      and one `palette` colour for each.
    kind: config
    when: "'subset' in error_message"
  - summary: >-
      Make the labels file list exactly as many names as `classes` in the cfg. For a stock cfg, pass the matching file
      (`cfg/coco.names`) with `--labels`.
    when: '''inconsistent class numbers'' in error_message'
  - summary: >-
      Add the comma: `classes = ("cat",)`.
    when: '''tuple of str'' in error_message'
  - summary: >-
      Set the same num_classes in `model`, `train_dataset` and `val_dataset`, counting the background. For your own data
      use `type: Dataset`: built-in types have a fixed count.
    when: "'is not consistent' in error_message"
  - summary: Set num_classes (nc) to {found}, in every head.
    when: found not in (80, 20)
    set: {setting: classes, was: '{given}', to: '{found}'}
  - summary: >-
      List your own class names in the train, val and test data sets (`classes=(...)`, `metainfo`, `names`), with
      the same num_classes everywhere; a single class needs a comma: `("cat",)`.
    kind: config
references:
  - https://github.com/open-mmlab/mmdetection/blob/v2.28.2/mmdet/datasets/utils.py
  - https://github.com/PaddlePaddle/PaddleSeg/blob/develop/paddleseg/cvlibs/config_checker.py
  - https://github.com/open-mmlab/mmdetection/issues/4862
  - https://github.com/thtrieu/darkflow/issues/790
examples:
  - says: to 3
    log: |
      AssertionError: The `num_classes` (80) in Shared2FCBBoxHead of FasterRCNN does not matches the length of `CLASSES` 3) in CocoDataset
  - says: default list of 80
    log: |
      AssertionError: The `num_classes` (2) in RetinaHead of MMDataParallel does not matches the length of `CLASSES` 80) in CocoDataset
  - says: 'needs a comma'
    log: |
      AssertionError: `CLASSES` in CocoDatasetshould be a tuple of str. Add comma if number of classes is 1 as CLASSES = (boat,)
