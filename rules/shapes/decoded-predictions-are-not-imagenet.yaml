title: '`decode_predictions` needs the 1000 ImageNet class scores'
match:
  message: 'decode_predictions`? expects a batch of predictions'
capture:
  - 'with shape: (?P<unbatched>\((?:1000,|\d+(?:, 1)+, 1000)\))'
  - 'with shape: \(\d+, (?:(?P<classes>\d+)\)|(?P<maps>\d+, \d+, \d+)\))'
confidence: high
cause:
  - >-
    The 1000 scores are there, but their shape is {unbatched}, and `decode_predictions` takes a batch, (samples, 1000).
  - >-
    This model has {classes if classes == 1001 else None} outputs, as ImageNet models from TF Hub and TF-Slim do: they
    put a background class before the 1000 that `decode_predictions` knows.
  - The model returns feature maps of ({maps}) and no class scores, as one built with `include_top=False` does.
  - >-
    `decode_predictions` only looks up the names of ImageNet's 1000 classes. This model has {classes} outputs: its own
    classes, or pooled features from `include_top=False`.
  - >-
    `decode_predictions` only looks up the names of ImageNet's 1000 classes. This model has its own classes, or returns
    features because it was built with `include_top=False`.
fixes:
  - summary: >-
      Pass one row for each image: `decode_predictions(predictions.reshape(-1, 1000))`.
    when: >-
      unbatched
  - summary: >-
      Drop the background class: `decode_predictions(predictions[:, 1:])`.
    when: >-
      classes == 1001
  - summary: For your own classes, take `predictions.argmax(axis=1)` and look it up in your list of class names.
    when: not maps and not unbatched
  - summary: To classify into ImageNet's classes, build the model with `include_top=True`.
    when: not unbatched and classes != 1001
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
  - says: "reshape(-1, 1000)"
    origin: reproduced
    log: |
      ValueError: `decode_predictions` expects a batch of predictions (i.e. a 2D array of shape (samples, 1000)). Received array with shape: (1000,)
