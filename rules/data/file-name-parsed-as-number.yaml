title:
  - 'A path stands where the list should hold a class id: `{basename(annotation)}`'
  - The code expects file names that are numbers
match:
  - message: 'invalid literal for int\(\) with base 10: ''(?P<text>[^''\s]{0,200}(?:\\\\|/)[^''\s,]{1,100}|[^''\s,]{0,100}\.(?:jpe?g|png|bmp|tiff?|avi|mp4|wav|npy|nii|gz)(?:\\n)?)'''
    unless: {source: '\bline\b|\brow\b'}
  - message: 'invalid literal for int'
    source: 'int\(.{0,30}?(?:(?:file|img|image)_?(?:name|path)|\bfname|basename|splitext|\.stem\b)'
    unless: {message: '\.DS_Store|ipynb_checkpoints|Thumbs\.db'}
confidence: medium
cause:
  - >-
    The label column of the list holds the path `{annotation}` instead of an integer class id. The list is in a
    detection format (image, annotation file), and this loader is for classification.
  - >-
    The code parses a number from a file path, and is left with '{text if backslash is not None else None}'. It splits
    on `/`, and Windows separates folders with a backslash.
  - >-
    The code parses an id, label or frame number from each file name, following the original data set's naming
    convention. Your files are named differently, the folder contains an unrelated file, or the path points at the wrong
    folder level.
capture:
  - '(?P<backslash>\\\\)'
  - 'base 10: ''(?P<annotation>[^'']{1,200}\.(?:xml|json))(?:\\n)?'''
fixes:
  - summary: >-
      Write each line as an image path and its integer class id, or train with a detection config.
    kind: data
    when: annotation
  - summary: Take the name with `os.path.basename(path)` or `Path(path).stem` in place of `split("/")`.
    when: backslash is not None and not annotation
  - summary: >-
      Rename the files, and their list entries, to the original data set's pattern, such as `000123.jpg`, and remove
      anything else from the folder.
    kind: data
    when: not annotation
  - summary: Or change that line to keep the name as text, or to number the files by their position.
    when: not annotation
references:
  - https://github.com/StrangerZhang/SiamFC-PyTorch/issues/28
  - https://github.com/Daniil-Osokin/lightweight-human-pose-estimation.pytorch/issues/218
examples:
  - says: Windows
    log: |
      ValueError: invalid literal for int() with base 10: 'frames\\clip_a\\0001'
  - log: "ValueError: invalid literal for int() with base 10: 'left_07.png'"
  - says: 'detection format'
    log: |
      ValueError: invalid literal for int() with base 10: 'Annotations/0007.xml'
near_misses:
  - log: "ValueError: invalid literal for int() with base 10: '12.5'"
