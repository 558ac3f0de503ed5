title: A list is empty or shorter than the code assumes
match:
  message: '(?:list|tuple|string|deque|pop|range object)(?: assignment)? index (?:\(-?\d+\) )?out of range|pop from (?:an )?empty'
capture:
  - '\A(?P<kind>tuple|string)?'
  - '(?m)\A(?:.*\n)?.*?(?P<split>\.split\([^()\n]{0,12}\))\[[1-9]\]'
confidence: low
cause:
  - >-
    {'`' + user_source + '`' if user_source else 'The code'} reads past the end of a {kind if kind == 'tuple' else
    None}. Usually that is a shape with fewer axes than assumed (a grayscale image, an empty array, no batch axis), or a
    model or data set that returns fewer values with these options or in this library version. After `split` or `chunk`,
    the last batch may be too small to give every piece.
  - >-
    A {kind} is empty or shorter than assumed. Usually the data file has a blank line or an empty field, or a name or path
    setting is empty.
  - >-
    `{split}` gave fewer parts than the code reads, so the text lacks that separator. Usually a line of a label or list file is
    blank, has fewer fields or uses another separator (tab, space, comma), or a file name or option is not in the expected format.
  - >-
    `{user_source}` reads past the end of a list inside the model{'' if user_function in ('forward', 'call') else None}.
    Usually two list settings (stages, feature levels, channels, anchors) differ in length, or the backbone returns fewer
    outputs than the head reads. Otherwise the batch came without its data.
  - >-
    {'`' + user_source + '`' if user_source else 'The code'} {'takes the first item of an empty list: no files or entries matched'
    if (user_source or '').endswith('[0]') and user_source.count('[') == 1 else 'indexes past the end of a list'}. Most often the
    data set is
    empty or has too few samples, because the data path, file names or extension matched few or no files, or a preprocessing
    step was skipped. Next, a line of a label file is blank or has fewer fields than expected; or a class id is larger than the
    number of classes.
fixes:
  - summary: Skip or remove the empty lines and fields, and check that the data has the format that this script reads.
    kind: data
    when: kind == 'string'
  - summary: >-
      Give the input the dimension that it lacks (load images as RGB, add the batch dimension), or read only the values
      that the call returns. If it fails on the last batch of an epoch, set `drop_last=True`.
    when: kind == 'tuple'
  - summary: Give the model's list settings one entry for each stage or level, as in the stock config for this backbone.
    kind: config
    when: not kind and user_function in ('forward', 'call')
  - summary: >-
      Correct the data path, folder layout and file naming, run the project's preprocessing step, and delete cached file lists. With
      a small data set, add more samples or lower any fixed sample count.
    kind: config
    when: kind != 'string'
  - summary: >-
      In label files, remove blank lines, use the separator and columns that the loader expects, and keep class ids within
      the class list.
    kind: data
    when: kind != 'tuple' and user_function not in ('forward', 'call')
  - summary: If the code and data are unchanged, update the project and install the library versions that it pins.
    kind: environment
references:
  - https://docs.python.org/3/library/exceptions.html#IndexError
  - https://github.com/IDKiro/action-recognition/issues/3
  - https://github.com/SerialLain3170/adeleine/issues/10
examples:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 36, in main
          first = items[3]
      IndexError: list index out of range
  - says: "fewer axes"
    log: |
      IndexError: tuple index out of range
  - says: "two list settings"
    log: |
      Traceback (most recent call last):
        File "neck.py", line 26, in forward
          y = self.lateral[i](maps[i])
      IndexError: list index out of range
  - says: "lacks that separator"
    log: |
      Traceback (most recent call last):
        File "train.py", line 36, in main
          rate = float(spec.split(":")[1])
      IndexError: list index out of range
  - origin: reproduced
    log: |
      IndexError: deque index out of range
