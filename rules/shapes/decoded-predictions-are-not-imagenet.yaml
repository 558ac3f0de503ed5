title: '`decode_predictions` needs the 1000 ImageNet class scores'
match:
  message: 'decode_predictions`? expects a batch of predictions'
capture: 'with shape: \(\d+, (?:(?P<classes>\d+)\)|(?P<maps>\d+, \d+, \d+)\))'
confidence: high
cause:
  - The model returns feature maps of ({maps}) and no class scores, because it was built with `include_top=False`.
  - >-
    `decode_predictions` only looks up the names of ImageNet's 1000 classes. This model has {classes} outputs: its own
    classes, or pooled features from `include_top=False`.
  - >-
    `decode_predictions` only looks up the names of ImageNet's 1000 classes. This model has its own classes, or returns
    features because it was built with `include_top=False`.
fixes:
  - summary: For your own classes, take `predictions.argmax(axis=1)` and look it up in your list of class names.
    when: not maps
  - summary: To classify into ImageNet's classes, build the model with `include_top=True`.
references: [https://github.com/keras-team/keras/blob/master/keras/src/applications/imagenet_utils.py]
examples:
  - origin: reproduced
    says: feature maps
    log: |
      ValueError: `decode_predictions` expects a batch of predictions (i.e. a 2D array of shape (samples, 1000)). Received array with shape: (1, 7, 7, 512)
  - origin: reproduced
    says: has 2 outputs
    log: |
      ValueError: `decode_predictions` expects a batch of predictions (i.e. a 2D array of shape (samples, 1000)). Received array with shape: (1, 2)
