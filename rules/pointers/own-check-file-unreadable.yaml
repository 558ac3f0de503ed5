title:
  - '`{path}` could not be read'
  - An input file could not be read
match:
  - type: 'AssertionError'
    source: '^assert\b[ (]+(?:ret|success|ok|\w+\.isOpened\(\))\)?\s*(?:$|,)'
    stack: 'video|frame|cap\b|image|data'
  - message:
      - '(?:failed|unable|fail) to (?:read|open|decode|parse)'
      - '(?:can ?not|can.t|could ?n.?t|could not) (?:be )?(?:read|open|decode|parse)'
      - '(?:can ?not|can.t|could ?n.?t|could not|unable to) load (?:the )?(?:file|image|video|audio)\b'
      - '(?:error|problem|failed|failure)(?: while| when| in|:)?(?: reading| opening| loading| decoding| to load)\b.{0,30}(?:image|video|audio|file|[/\\])'
      - '(?:image|video|audio|file)\b.{0,80}(?:corrupt|damaged|is broken|unreadable|(?:loading|read) (?:error|failed))'
      - '\bcorrupt(?:ed)? (?:image|video|audio|file|data)'
      - '\bempty image\b|error opening|no (?:audio|video) stream'
      - '(?:读取|打开|解码).{0,12}(?:失败|错误|出错)|无法(?:读取|打开)'
    unless:
      message: '\.so\b|\.dll|shared object|display|socket|connection|\[Hint: |read propert|tensor proto|rpc response|open object|as a color|embeds'
reads: path
confidence: low
cause: >-
  The file does not exist or cannot be decoded. If every file fails, the data root is wrong or unset, the list file uses
  a different separator than the config, or the codec is missing. If only some fail, they are empty, corrupt or not in
  the format that their extension says.
fixes:
  - summary: >-
      Print the full path that is being read. If it does not exist, correct the data root, or the paths and separator in
      the list file. Avoid non-ASCII characters in it on Windows.
    set:
      setting: data_path
      to: '?'
      certainty: placeholder
  - summary: Open the failing file by itself. Download or convert it again, or remove it from the list.
    kind: data
data_check:
  - missing-image
  - bad-image
references:
  - https://github.com/ostris/ai-toolkit/blob/HEAD/toolkit/dataloader_mixins.py
examples:
  - log: |
      RuntimeError: Failed to read 40 volumes
  - says: '`clips/a1.avi`'
    log: |
      OSError: Error opening video file: clips/a1.avi
  - log: |
      RuntimeError: Could not load file clips/a.mp4
