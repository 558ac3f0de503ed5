title: scikit-learn is given a built Keras model
match:
  - message: '__call__\(\) missing 1 required positional argument: ''(?:inputs|x)\b|first argument to `?Layer\.call`? must always be passed'
    stack: '(?P<wrapper>build_fn)'
  - message: '__call__\(\) missing 1 required positional argument: ''(?:inputs|x)\b|first argument to `?Layer\.call`? must always be passed'
    log: 'Keras(?:Classifier|Regressor)\((?P<wrapper>build_fn)'
  - message:
      - 'should have a ''score'' method\. The estimator <[\w.]*(?:keras|Sequential|Functional)'
      - 'Cannot clone object ''?<[\w.]*(?:keras|Sequential|Functional).{0,200}does not seem to be a scikit-learn'
confidence: medium
cause:
  - >-
    `{wrapper}` must be a function that builds and compiles a new model. Usually it was given a model instead, which
    the wrapper then calls with no input. Otherwise a line of that function calls a layer with empty parentheses.
  - >-
    A Keras model is not a scikit-learn estimator: it has no `score` or `get_params`. `cross_val_score` and `GridSearchCV`
    need a wrapper that builds a fresh model for each fold.
fixes:
  - summary: 'Pass the function without calling it: `KerasClassifier({wrapper}=create_model)`, not `create_model()`.'
  - summary: >-
      Wrap a function that returns the compiled model: `KerasClassifier(model=create_model)` or `KerasRegressor`, from
      `scikeras.wrappers`.
    when: not wrapper
  - summary: Or loop over `KFold(...).split(X)` yourself, and build and fit a new model for each fold.
references:
  - https://github.com/keras-team/keras/blob/2.2.4/keras/wrappers/scikit_learn.py
  - https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/base.py
examples:
  - says: "without calling it"
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.6/site-packages/keras/wrappers/scikit_learn.py", line 139, in fit
          **self.filter_sk_params(self.build_fn.__call__))
      TypeError: __call__() missing 1 required positional argument: 'inputs'
  - says: "scikeras"
    log: |
      TypeError: Cannot clone object '<Sequential name=sequential, built=True>' (type <class 'keras.src.models.sequential.Sequential'>): it does not seem to be a scikit-learn estimator as it does not implement a 'get_params' method.
