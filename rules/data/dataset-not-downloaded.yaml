title: The data set has not been downloaded to its root folder
match:
  message:
    - 'Dataset not found(?: or corrupted)?\. You can use download=True'
    - 'File not found or corrupted'
    - 'The archive \S+ is not present in the root directory'
    - 'is not set and downloading automatically is disabled'
    - 'Dataset \S+ is not valid (?:for reason above|and cannot parse dataset type)'
capture:
  - 'Dataset (?P<backslashed>[\w./-]+\\\S+) is not valid'
confidence: medium
cause:
  - >-
    No data set was found at `{backslashed}`. On Linux the backslash is to blame, since it is not a path separator
    there. On Windows the path is wrong for this working directory. The toolkit then tried to download it, which works
    only for public data sets.
  - >-
    The data set's files were not found under the root path, or are corrupt after an incomplete download. The root must
    be the parent directory of the extracted data, and a custom data set needs its own paths in the config.
fixes:
  - summary: >-
      Write the path with forward slashes, which work on every system.
    kind: config
    when: backslashed
  - summary: >-
      Point the root (`root`, `dataset_dir`) at the folder that holds the data, with annotation and image paths relative
      to it.
    set: {setting: data_path, to: "/path/to/your/data", certainty: placeholder}
  - summary: >-
      For a public data set, delete the partial files and pass `download=True`, or download the archive manually and
      extract it there.
    kind: data
references:
  - https://github.com/pytorch/vision/blob/v0.15.2/torchvision/datasets/dtd.py
  - https://github.com/PaddlePaddle/PaddleDetection/blob/release/2.6/ppdet/utils/download.py
examples:
  - log: |
      RuntimeError: Dataset not found or corrupted. You can use download=True to download it
  - says: 'forward slashes'
    log: |
      ValueError: Dataset sets\birds is not valid and cannot parse dataset type 'sets\birds' for automaticly downloading
