title: The console or file encoding cannot represent a Unicode character
match:
  message: '''(?P<codec>[\w-]+)'' codec can''t encode character'
confidence: medium
cause: >-
  The run writes a non-ASCII character, such as an emoji, a progress bar or a label, to an output whose encoding is
  {codec}. Python's default encoding is a code page such as cp1252 or GBK on Windows, and ASCII in containers without a
  UTF-8 locale.
fixes:
  - summary: >-
      Switch Python to UTF-8 with the environment variable `PYTHONUTF8=1`, or `PYTHONIOENCODING=utf-8` for the console
      alone.
    kind: environment
  - summary: Open output files with `encoding="utf-8"`.
references:
  - https://docs.python.org/3/library/exceptions.html#UnicodeEncodeError
examples:
  - log: |
      UnicodeEncodeError: 'charmap' codec can't encode character '\u2588' in position 6: character maps to <undefined>
