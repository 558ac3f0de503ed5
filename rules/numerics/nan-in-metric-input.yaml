title: NaN values reach a metric or a conversion
match:
  message:
    - 'Input (?:\w+ )?contains (?:NaN|infinity)'
    - 'cannot convert float (?:NaN|infinity) to integer'
    - 'array must not contain infs or NaNs'
    - 'autodetected range of \[nan, nan\] is not finite'
    - 'Axis limits cannot be NaN or Inf'
    - 'Out of range float values are not JSON compliant'
    - 'arange: cannot compute length'
confidence: medium
cause: >-
  The values hold NaN or infinity. If they are the model's predictions, training has diverged, and the loss above will
  be NaN too. If they come from the data, it has missing values, or they result from a division by zero (as for a box of
  zero width or height) or the mean of an empty list.
fixes:
  - summary: >-
      Find missing values with `np.isfinite(x).all()` or `df.isna().sum()`, and drop or fill them before scaling
      and training.
    kind: data
  - summary: >-
      If the loss went to NaN, lower the learning rate, clip gradients, and disable mixed precision (`amp`, fp16) to
      train in float32.
    kind: config
    set: {setting: learning_rate, to: '{current / 10}', certainty: bound}
references:
  - https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/utils/validation.py
  - https://github.com/lucidrains/denoising-diffusion-pytorch/issues/191
  - https://github.com/numpy/numpy/blob/main/numpy/lib/_function_base_impl.py
examples:
  - origin: reproduced
    log: |
      ValueError: Out of range float values are not JSON compliant
  - log: |
      ValueError: Input contains NaN, infinity or a value too large for dtype('float32').
  - origin: reproduced
    log: |
      ValueError: cannot convert float NaN to integer
near_misses:
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/sklearn/preprocessing/_polynomial.py", line 31, in fit
          X = check_array(X)
      ValueError: Input X contains NaN.
