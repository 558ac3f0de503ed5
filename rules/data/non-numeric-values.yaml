title: The data holds strings or mixed objects instead of numbers
match:
  - message:
      - 'can''t convert np\.ndarray of type numpy\.(?:object|str)'
      - 'too many dimensions ''str'''
      - 'invalid data type ''str'''
      - 'Failed to convert a NumPy array to a Tensor'
      - 'Invalid dtype: (?:object|str)'
      - 'Cast string to (?:float|int\d+) is not supported'
      - 'batch must contain tensors.{0,80}found (?:object|<U\d+)'
      - 'ufunc ''\w+'' (?:not supported for the input types|did not contain a loop)'
      - 'StringToNumberOp could not correctly convert'
      - 'Can.t convert Python sequence with mixed types'
      - 'Unsupported feed type'
      - 'Cannot cast array data from dtype\(''(?:O|<U\d+)''\) to'
      - 'DataFrame\.dtypes for data must be int, float'
      - 'loop of ufunc does not support argument 0 of type (?:str|float|int)'
      - 'Expected binary or unicode string, got nan'
      - 'cannot perform reduce with flexible type'
      - 'Expected string passed to parameter ''\w+'' of op'
  - message: '''(?:tuple|str)'' object has no attribute ''(?:to|cuda)'''
    source: '\b(?:labels?|targets?|y)\.(?:to|cuda)\('
capture:
  - 'Invalid dtype: (?P<text>str\d+)'
  - 'Unsupported object type (?P<date>Timestamp|datetime[\w.]*|Timedelta)\b'
  - 'Unsupported object type (?P<loader>_?\w*(?:Dataset|Iterator|generator))\b'
  - 'Unsupported object type (?P<number>float|int|bool|NoneType)\b'
  - 'np\.ndarray of type (?P<objects>numpy\.object_?)'
confidence: medium
cause:
  - >-
    The input is a NumPy array of strings (`{text}`), which Keras 3 does not accept, even for a model that takes text.
    Otherwise the labels are still class names, or a text column was left among the features.
  - >-
    The data holds dates (`{date}`), so the array has dtype object, and a tensor needs numbers. A date column was left
    among the features.
  - >-
    A `{loader}` was put in an array, or passed where a tensor is expected. A tf.data data set or generator yields
    batches, and cannot itself be converted to one.
  - >-
    The array has dtype object: it holds Python `{number}` values, and a tensor needs one dtype. Usually it comes from
    a DataFrame with mixed columns (text, booleans from `get_dummies`, numbers), or from a text column in which missing
    values are NaN.
  - >-
    The array has dtype `{objects}`, and a tensor needs one numeric dtype. Either its rows have different
    lengths or shapes, so NumPy kept them as separate objects, or it comes from a DataFrame whose columns hold text,
    missing values or mixed types.
  - >-
    A tensor needs one numeric dtype, but the data fed to it has dtype object or string. Usually the labels are still
    class names, or a DataFrame column holds text, missing values or booleans among the numbers.
fixes:
  - summary: >-
      If the model takes text, pass a string tensor, `tf.constant(texts)`, or a tf.data data set.
    when: text
  - summary: >-
      Drop the date column, make it the index, or turn it into numbers (`dt.dayofyear`, `astype("int64")`).
    when: date
  - summary: >-
      Pass the data set itself to `fit` or `predict`, transform it with `.map`, or take a batch with
      `next(iter(dataset))`.
    when: loader
  - summary: >-
      Encode text labels and categories as integers (`LabelEncoder`, `pd.get_dummies`), fill missing values, then
      convert: `np.asarray(x).astype("float32")`.
  - summary: >-
      If the rows differ in length, pad or resize them to the same shape (`pad_sequence`), then `np.stack` them.
    when: objects
  - summary: >-
      Find the columns with `df.select_dtypes(exclude="number")`, and drop ids and free text. One stray cell such as
      "?" makes a whole column text: `pd.to_numeric(column, errors="coerce")` turns it into NaN.
    kind: data
  - summary: >-
      If the model takes text, fill missing values with `fillna("")` and pass a string tensor,
      `tf.constant(list(texts))`, or a tf.data data set.
    when: 'number in (''float'', ''NoneType'') or ''Invalid dtype: object'' in error_message or ''got nan'' in error_message'
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/utils/dtype_utils.py
  - https://github.com/numpy/numpy/blob/HEAD/numpy/_core/src/umath/ufunc_type_resolution.c
examples:
  - says: 'NumPy array of strings'
    origin: reproduced
    log: |
      ValueError: Invalid dtype: str160
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          x = tf.constant(np.array([[1, 2.0]], dtype=object))
      ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type int).
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          y = torch.tensor(['cat'])
      ValueError: too many dimensions 'str'
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          model.fit(np.zeros((1, 2)), np.array(['cat']))
      ValueError: Invalid dtype: str96
  - says: 'holds dates'
    origin: reproduced
    log: |
      ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type Timestamp).
  - says: 'Pass the data set itself'
    origin: reproduced
    log: |
      ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type _RangeDataset).
  - says: 'different lengths'
    origin: reproduced
    log: |
      TypeError: can't convert np.ndarray of type numpy.object_. The only supported types are: float64, float32
  - log: |
      TypeError: Cannot cast array data from dtype('O') to dtype('float64') according to the rule 'safe'
