title:
  - >-
    `{owner}` has no `{name}`, usually because it has not been fitted
  - >-
    `{owner}` has not been fitted
  - >-
    The vectorizer has not been fitted
match:
  - message: '''(?P<owner>(?-i:[A-Z])\w*(?:Scaler|Encoder|Binarizer|Vectorizer|Imputer|Classifier|Regressor|Regression|SearchCV|Means)|PCA|SV[CR])'' object has no attribute ''(?P<name>[a-z]\w*[a-z]_)'''
  - message: '''(?P<owner>Keras(?:Classifier|Regressor))'' object has no attribute ''(?P<name>model)'''
  - message:
      - 'This (?P<owner>\w+) instance is not fitted yet'
      - 'Vocabulary (?:not fitted or provided|wasn.t fitted)'
confidence: medium
cause: >-
  scikit-learn's estimators get {'`' + name + '`' if name else 'their learned values'} only in `fit`. Either `fit` was not
  called on this one (it was created anew for the test data, or a search fitted clones of it), or the loop that fits it
  found no data, as with a wrong path or an empty folder.{' If it was fitted, this kind of estimator has no such
  attribute, or has it only with other options or in another scikit-learn version.' if name else ''}
fixes:
  - summary: Call `.fit(...)` on this very object first. After a search, use `search.best_estimator_`.
  - summary: If a loop over files fits it, check that the data is in the folder that the script reads, so that the loop runs.
    kind: data
  - summary: If it was fitted, `vars(estimator)` lists the attributes that it has in this version.
    when: name
  - summary: To use it in another script, save the fitted object with `joblib.dump`, and load it with the same scikit-learn version.
references:
  - https://github.com/scikit-learn/scikit-learn/blob/HEAD/sklearn/utils/validation.py
examples:
  - log: "sklearn.exceptions.NotFittedError: This MinMaxScaler instance is not fitted yet."
  - says: The vectorizer
    log: "sklearn.exceptions.NotFittedError: Vocabulary not fitted or provided"
  - log: "AttributeError: 'LabelEncoder' object has no attribute 'classes_'"
