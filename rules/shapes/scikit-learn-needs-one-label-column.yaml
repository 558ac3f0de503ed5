title: scikit-learn needs one value for each sample, and gets several columns
match:
  message:
    - 'y should be a 1d array, got an array of shape (?P<shape>\([\d, ]*\))'
    - 'bad input shape (?P<shape>\([\dL, ]*\))'
confidence: medium
cause:
  - >-
    The labels or scores have shape {shape}, where a 1-D array is needed{'' if ',' in shape else None}. They are one-hot
    encoded or hold one probability for each class, or several columns were passed to a `LabelEncoder`.
  - A single value was passed where a 1-D array of labels is needed, as when a `LabelEncoder` gets one string.
fixes:
  - summary: Wrap the value in a list, as in `encoder.transform([value])`.
    when: "',' not in shape"
  - summary: >-
      Convert one-hot rows to class ids with `y.argmax(axis=1)`. For a binary ROC curve or AUC, pass the positive class's
      column, `scores[:, 1]`.
  - summary: >-
      Encode feature columns with `OrdinalEncoder`. For several targets, wrap the model in `MultiOutputClassifier` or
      `MultiOutputRegressor`.
references: [https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/utils/validation.py]
examples:
  - origin: reproduced
    says: shape (3, 2)
    log: "ValueError: y should be a 1d array, got an array of shape (3, 2) instead."
  - says: single value
    log: "ValueError: bad input shape ()"
