title: 'The detector''s class count differs between the model and the labels'
match:
  - message: 'Input to reshape is a tensor with (?P<got>\d+) values?, but the requested shape (?:requires a multiple of|has) (?P<want>\d+)'
    when: (got % 507 == 0 and want % 507 == 0) or (got % 845 == 0 and want % 845 == 0) or (got % 1083 == 0 and want % 1083 == 0)
  - message: 'Incompatible shapes? ?: ?\[\d+,(?P<got>\d+),4\] vs\s?\. \[\d+,(?P<want>\d+),4\].{0,80}BoxClassifierLoss'
    when: got != want
confidence: medium
cause: >-
  The detection head has a fixed number of outputs for each anchor and class, and the loss expects a different number of
  classes ({got} against {want}). `num_classes`, the class list and the pretrained model do not agree.
fixes:
  - summary: >-
      Set `num_classes` to the number of names in your class list or label map, in the config and wherever the model
      is built.
    set: {setting: classes, to: "?", certainty: placeholder}
  - summary: >-
      Build the model for your classes and load only the backbone's weights, not a converted model with the 80-class
      head. In a Darknet cfg, set `filters` to anchors x (classes + 5).
references:
  - https://github.com/qqwweee/keras-yolo3/issues/20
  - https://github.com/bourdakos1/Custom-Object-Detection/issues/14
examples:
  - log: |
      InvalidArgumentError: Input to reshape is a tensor with 344760 values, but the requested shape requires a multiple of 4056
