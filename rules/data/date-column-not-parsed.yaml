title: The date column is not in the expected format
match:
  message:
    - 'time data .{1,80} does(?: not|n.t) match format'
    - 'Can only use \.dt accessor with datetimelike values'
    - 'Only valid with DatetimeIndex'
    - 'Unknown (?:datetime )?string format'
confidence: medium
cause: >-
  The code derives time features from a date column, and its values are in another format or are not dates.
fixes:
  - summary: >-
      Parse it with `pd.to_datetime(column, format=...)`, giving the real format. To resample, also make it the index.
  - summary: >-
      Write every date as `YYYY-MM-DD HH:MM:SS`.
    kind: data
references:
  - https://pandas.pydata.org/docs/reference/api/pandas.to_datetime.html
  - https://github.com/pandas-dev/pandas/blob/main/pandas/core/indexes/accessors.py
examples:
  - log: |
      AttributeError: Can only use .dt accessor with datetimelike values
