title:
  - '`{first}` and `{second}` cannot be used together'
  - Two options that cannot be used together are both enabled
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - 'mutually exclusive'
      - '(?:not |in|n.t )compatible with\b'
      - ' and .{1,60}\bare (?:not |in)compatible'
      - '(?:can ?not|can.t|not possible|not allowed|not supported|don.t|do not|should not|must not)\b.{0,120}(?:\bat the same time|\btogether\b|simultaneously)'
      - '(?:together|at the same time)\b.{0,60}\bnot (?:possible|supported|allowed)'
      - '(?:can ?not|can.t|do not|don.t) (?:\w+ )?(?:both|combine)\b'
      - '\bnot both\b'
      - '\b(?:only|at most) one of\b'
      - '\bconflict(?:s|ing)\b'
      - '(?:can ?not|can.t|must not|should not) be (?:used|enabled|set|combined|specified|true)(?: \w+){0,2} (?:with|when|if|while|in)\b'
      - '(?:can ?not|can.t) (?:use|enable|set|merge) .{2,60} (?:with|when|while)\b'
      - '\bboth .{3,100}(?:incompatible|not (?:allowed|supported))'
      - '\bpassed .{3,60} together with'
      - '(?:not (?:yet |currently )?(?:supported|allowed|implemented|available)|unsupported)(?: yet)? (?:with|when|if|while|together)\b'
      - '(?:not|n.t) work with\b'
      - '(?:must|should) be (?:None|False|disabled|unset|off) (?:when|if|with)\b'
      - '不能同时|互斥|不可同时'
    unless:
      message: '\[Hint: |\[Op:|shape|\btensor\b(?! par)|dtype|version|\d\.\d+\.|checkpoint\b|weights|\blayer\b|broadcast|\bspec(?:s|ifications?)?\b|torch\.Size|with expected|cannot set (?:a|using)|adapters|config entry|executing eagerly|eager (?:mode|execution)'
  - type: 'AssertionError'
    source: '^assert\b[ (]+not \(?(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[]\S+ (?:and|or not) '
reads: [pair, remedy]
confidence: low
cause: >-
  The two options are incompatible. Often only one of the two was your choice, and the other comes from a default, a
  base config or the launcher script.
fixes:
  - summary: 'Do what the error message says: "{remedy.strip()}".'
    kind: config
  - summary:
      - >-
        Disable or remove either `{first}` or `{second}`, whichever you need less. Look in the base config and defaults
        too.
      - Disable or remove one of the two options that the check names. Look in the base config and defaults too.
    set:
      key: '{first}'
      to: '?'
      certainty: placeholder
references:
  - https://github.com/huggingface/trl/blob/HEAD/trl/experimental/ppo/ppo_trainer.py
examples:
  - says: '`--stream_clips`'
    log: |
      ValueError: --pack_clips cannot be used with --stream_clips.
  - says: set cache_tiles to false
    log: |
      ValueError: Tiling is not compatible with caching. Please set cache_tiles to false.
