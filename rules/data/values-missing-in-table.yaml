title: The data has missing (NaN) or infinite values
match:
  - message:
      - 'Input (?:\w+ )?contains (?:NaN|infinity)'
    stack: 'sklearn/(?:preprocessing|model_selection)/'
    unless:
      stack: 'metrics/'
  - message:
      - 'Cannot convert non-finite values \(NA or inf\) to integer'
      - '(?:Cannot mask with non-boolean array|cannot index with vector) containing NA'
      - 'boolean value of NA is ambiguous'
      - 'np\.nan is an invalid document'
      - '''float'' object has no attribute ''(?:lower|split|strip|replace|encode|translate)'''
      - 'expected string or bytes-like object, got ''float'''
confidence: medium
cause: >-
  pandas reads an empty cell as NaN, which is a float even in a text column, and such a missing value reached code that
  needs a valid number or string. If the array is the model's output, training has diverged instead.
fixes:
  - summary: Find them with `df.isna().sum()`, then drop those rows (`dropna`) or fill them (`fillna`).
    kind: data
  - summary: 'Let a text filter skip the empty cells: `column.str.contains(text, na=False)`.'
    when: "'containing NA' in error_message"
  - summary: If the NaNs are predictions, lower the learning rate and scale the inputs.
    set: {setting: learning_rate, to: "{current / 10}", certainty: bound}
references:
  - https://github.com/pandas-dev/pandas/blob/main/pandas/core/dtypes/cast.py
examples:
  - origin: reproduced
    says: "na=False"
    log: |
      ValueError: Cannot mask with non-boolean array containing NA / NaN values
  - log: |
      AttributeError: 'float' object has no attribute 'lower'
  - says: dropna
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/sklearn/preprocessing/_data.py", line 31, in partial_fit
          X = self._validate_data(X)
      ValueError: Input X contains infinity or a value too large
near_misses:
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/sklearn/metrics/_ranking.py", line 31, in roc_auc_score
          y_score = check_array(y_score)
      ValueError: Input contains NaN.
