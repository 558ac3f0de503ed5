title: '`{owner}` has not been fitted'
match:
  - message: '''(?P<owner>(?-i:[A-Z])\w*(?:Scaler|Encoder|Binarizer|Vectorizer|Imputer|Classifier|Regressor|Regression|SearchCV|Means)|PCA|SV[CR])'' object has no attribute ''(?P<name>[a-z]\w*[a-z]_)'''
  - message: '''(?P<owner>Keras(?:Classifier|Regressor))'' object has no attribute ''(?P<name>model)'''
confidence: medium
cause: >-
  scikit-learn's estimators get `{name}` only in `fit`, and this one was never
  fitted. Either `fit` was not called on it (cross-validation and searches fit clones), or the loop that fits it found no
  data, as with a wrong path or an empty folder.
fixes:
  - summary: Call `.fit(...)` on this very object first. After a search, use `search.best_estimator_`.
  - summary: If a loop over files fits it, check that the data is in the folder that the script reads, so that the loop runs.
    kind: data
  - summary: If it was loaded from a pickle, install the scikit-learn version that saved it.
    kind: environment
references:
  - https://github.com/scikit-learn/scikit-learn/blob/HEAD/sklearn/utils/validation.py
examples:
  - log: "AttributeError: 'LabelEncoder' object has no attribute 'classes_'"
