title: A scikit-learn scaler or model got an array that is not samples x features
match:
  message:
    - 'Found array (?:with|expected) dim \d'
    - 'Expected 2D array, got (?:1D|scalar) array instead'
    - 'Expected a 2-dimensional container but got'
  unless:
    message: 'array=\[\]'
confidence: medium
cause: >-
  scikit-learn expects a 2-D array of shape (n_samples, n_features). It was given a single column as a 1-D array, or
  sequences or images with three or more dimensions.
fixes:
  - summary: Reshape one feature with `x.reshape(-1, 1)`, and images with `x.reshape(len(x), -1)`.
  - summary: >-
      Scale sequences before cutting them into windows, or use `scaler.fit_transform(x.reshape(-1,
      x.shape[-1])).reshape(x.shape)`.
references:
  - https://github.com/scikit-learn/scikit-learn/blob/HEAD/sklearn/utils/validation.py
examples:
  - log: |
      ValueError: Found array with dim 3. MinMaxScaler expected <= 2.
  - log: |
      ValueError: Expected 2D array, got 1D array instead:
