title: The number of labels differs between the model and the data
match:
  message: 'shape .\[-1, (?P<classes>\d+)\]. is invalid for input of size (?P<count>\d+)'
  source: '(?:labels?|targets?|logits)\.(?:view|reshape)\(-1, ?[\w.]*num_(?:labels|classes)\)'
  when: classes > 1 and count > 0
confidence: medium
cause: >-
  The loss reshapes the labels or logits to `num_labels` = {classes} columns, and {count} values are not divisible into
  such rows. Usually the data has another number of classes: the label list changed, cached features are from an earlier
  one, or a multi-label loss gets class ids. Otherwise `num_labels` was changed after the classifier layer was built.
fixes:
  - summary: >-
      Set `num_labels` (`num_classes`) to the number of classes in your data when the model is created, not afterwards,
      and make the label list match the data's label columns.
    set: {setting: classes, was: '{classes}', to: '?', certainty: placeholder}
  - summary: If the labels have changed since the last run, delete the cached features so that they are rebuilt.
    kind: data
  - summary: >-
      For a multi-label loss, give each sample a vector of {classes} zeros and ones. For one class in each sample, use
      `CrossEntropyLoss` with `labels.view(-1)`.
references:
  - https://github.com/appvision-ai/fast-bert/issues/106
examples:
  - says: "`num_labels` = 6 columns"
    log: |
      Traceback (most recent call last):
        File "tagger.py", line 58, in forward
          loss = bce(logits, labels.view(-1, self.num_labels))
      RuntimeError: shape '[-1, 6]' is invalid for input of size 80
near_misses:
  - log: |
      Traceback (most recent call last):
        File "net.py", line 20, in forward
          x = x.view(-1, 400)
      RuntimeError: shape '[-1, 400]' is invalid for input of size 18432
