title:
  - '`{first}` and `{second}` do not match'
  - Two values that must be equal do not match
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - '(?:must|should|to) (?:match|equal|be (?:equal|(?:of )?the same|identical|consistent))'
      - '\w\)? (?:!=|vs\.?) \w'
      - '(?:not|n.t) match\b'
      - 'mismatch'
      - 'inconsistent'
      - 'not equal\b'
      - '不一致|不匹配|不相等'
    unless:
      message: '\[Hint: |\[Op:|shape|tensor|\bdim|dtype|\btype|size mismatch|version|pattern|signature|Check failed|equal (?:to )?or |enforce fail|OpKernel|to tolerance|Arrays are not|not match any|step sign|\bmd5|checksum|sha-?256|(?:checkpoint|pre-?trained|state.?dict)\b.{0,120}(?:not|n.t) match'
  - type: 'AssertionError'
    source:
      - '^assert\b[ (]+(?:self\.)?(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[][\w.]+ ?== ?(?!True|False)[a-z_]'
      - '^assert\b[ (]+[\w.()]+ ?== ?(?:self\.)?(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[]'
reads: [pair, remedy]
confidence: low
cause: >-
  The same quantity comes from two places that are inconsistent: two inputs, two config options, or an option and the
  data, cache or checkpoint that was made with it. One was changed without the other, or they come from different
  experiments.
fixes:
  - summary: 'Do what the error message says: "{remedy.strip()}".'
    kind: config
  - summary:
      - Give `{first}` and `{second}` matching values.
      - Set both to the same value, taking the one that the data or pretrained model really has.
    set:
      key: '{first}'
      to: '?'
      certainty: placeholder
  - summary: >-
      If one side was saved earlier (preprocessed data, a vocabulary, a cache), regenerate it with the current config.
    kind: data
references:
  - https://github.com/modelscope/ms-swift/blob/HEAD/swift/rlhf_trainers/args_mixin.py
examples:
  - says: '`decoder_width`'
    log: |
      ValueError: encoder_width (256) must match decoder_width (512)
