title: The labels or predictions are in the wrong format for this metric
match:
  - message:
      - 'Classification metrics can''t handle a mix of'
      - '(?:continuous|multiclass|multilabel-indicator)\S* (?:format )?is not supported'
      - '\Aunknown (?:format )?is not supported'
      - 'Number of classes, \d+, does not match size of target_names'
      - 'Unknown label type:'
      - 'Supported target types are: \(''binary'', ''multiclass''\)'
  - message: '(?P<mixed>Mix of label input types|At least one label specified must be in y_true)'
confidence: medium
cause:
  - >-
    The true labels, the predictions and `labels=` do not use the same values{mixed and ''}. Usually one holds class
    names, and another integer ids.
  - >-
    scikit-learn's metrics compare class ids with class ids, and assume two classes unless told otherwise. These are
    probabilities, one-hot rows or a column of dtype object, or the evaluated set has more or fewer classes than the
    call assumes.
fixes:
  - summary: >-
      Convert them all to one form, with `encoder.transform(names)` or `encoder.inverse_transform(ids)`.
    when: mixed
  - summary: scikit-learn calls numbers of dtype object "unknown". Cast them with `y.astype(int)`.
    when: "'unknown' in error_message"
  - summary: 'Convert to class ids first: `y.argmax(axis=1)`, or `(p > 0.5).astype(int)` for one output.'
  - summary: >-
      For several classes pass `average="macro"` and `labels=range(n)`. Compute AUC over a whole, stratified validation
      set and not per batch.
  - summary: >-
      If the target is a continuous number, use a regressor, a regression metric and `KFold` without stratifying.
    when: "'continuous' in error_message"
references:
  - https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/metrics/_classification.py
examples:
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          acc = M.accuracy_score([0, 1], [0.2, 0.7])
      ValueError: Classification metrics can't handle a mix of binary and continuous targets
  - log: |
      ValueError: Supported target types are: ('binary', 'multiclass'). Got 'multilabel-indicator' instead.
  - says: 'class names'
    log: |
      ValueError: Mix of label input types (string and number)
  - says: y.astype(int)
    log: |
      ValueError: unknown is not supported
