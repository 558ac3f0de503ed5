title: The data has other columns than the model was fitted on
match:
  message:
    - 'X has (?P<got>\d+) features, but (?!\w*Scaler)\w+ is expecting (?P<want>\d+)'
    - 'X has (?P<got>\d+) features per sample; expecting (?P<want>\d+)'
    - 'Model n_features is (?P<want>\d+) and input n_features is (?P<got>\d+)'
    - 'The feature names should match those that were passed during fit'
    - 'feature_names mismatch'
    - 'query data dimension must match training data dimension'
confidence: medium
cause:
  - >-
    The model was fitted on {want} features and now gets {got}. The test data was preprocessed differently: a vectorizer
    or one-hot encoding was fitted again on it, a column such as the target or an id was kept or dropped, or a single
    sample was reshaped into a column.
  - >-
    The columns differ in number, name or order from those of the training data. The test data was preprocessed
    differently: a vectorizer or one-hot encoding was fitted again on it, or a column such as the target or an id was
    kept or dropped.
fixes:
  - summary: >-
      Fit each vectorizer, encoder and scaler on the training data only, and call `transform`, not `fit_transform`, on the
      test data. A `Pipeline` does this for you.
  - summary: >-
      Select the same columns in the same order, `test.reindex(columns=train.columns, fill_value=0)`, and pass one sample
      as `x.reshape(1, -1)`.
references: [https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/utils/validation.py]
examples:
  - says: fitted on 12 features
    log: "ValueError: X has 9 features, but LogisticRegression is expecting 12 features as input."
  - origin: reproduced
    log: "ValueError: The feature names should match those that were passed during fit."
