title: The config or code uses an option or API that was removed in this version
match:
  message:
    - '\b(?:is|are|been|was|now) (?:deprecated|removed|renamed|replaced|discontinued|obsolete)\b'
    - '\bno longer (?:supported|valid|available|used|accept|support|maintained)'
    - '已(?:废弃|弃用|移除)'
  unless:
    message: 'torch\.Size|element was replaced'
reads: [name, remedy]
confidence: low
cause: >-
  The command, config or calling code was written for an older version. The installed one has deprecated, removed or
  renamed that option or API, and stops rather than ignore it.
fixes:
  - summary: 'Do what the error message says: "{remedy.strip()}".'
    kind: config
  - summary:
      - Remove `{name}`, or replace it with its successor from the message or the release notes.
      - >-
        Remove the old option or call, or replace it with its successor from the message or the release notes.
    set:
      key: '{name}'
      to: '?'
      certainty: placeholder
  - summary:
      - >-
        Or downgrade {raised_in if raised_in != "user" else None} to the older version that the script was written for.
      - Or downgrade the library to the older version that the script or config was written for.
    kind: environment
references:
  - https://github.com/NVIDIA/Megatron-LM/blob/HEAD/megatron/training/arguments.py
examples:
  - says: use --tiles instead
    log: |
      ValueError: --tile-count is no longer supported, use --tiles instead
