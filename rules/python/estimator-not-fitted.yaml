title: "{name or 'A scikit-learn object'} is used before it is fitted"
match:
  - type: NotFittedError
  - message:
      - 'instance is not fitted yet'
      - 'Vocabulary (?:not fitted or provided|wasn.t fitted)'
capture: 'This (?P<name>\w+) instance'
confidence: high
cause: >-
  `transform`, `inverse_transform` or `predict` was called on an object on which `fit` never ran. Usually a new scaler,
  encoder or vectorizer was created for the test data or in another script, in place of the one fitted on the training
  data. `GridSearchCV` and `cross_val_score` fit copies, and leave the original unfitted.
fixes:
  - summary: Call `fit` or `fit_transform` on the training data first, and use that same object for all later data.
  - summary: Save the fitted object with `joblib.dump` next to the model and load it for prediction. After a search, use `best_estimator_`.
references: [https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/utils/validation.py]
examples:
  - origin: reproduced
    says: StandardScaler is used
    log: |
      sklearn.exceptions.NotFittedError: This StandardScaler instance is not fitted yet. Call 'fit' with appropriate arguments before using this estimator.
