title: An option is enabled without another option that it requires
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - '(?:required|needed|(?:must|should|needs? to|has to) (?:also )?(?:be )?(?:set|specified|provided|given|enabled|supplied|defined|true|passed)(?: to \S+)?|(?:can ?not|must not) be None) (?:when|if|to use|with)\b'
      - '\A\W?(?:when|if|to use|in order to use|using) .{3,120}\b(?:must|should|needs? to|have to|please|requires) (?:also )?(?:be )?(?:set|specif|provid|given|enabl|pass|true)'
      - '\b(?:set|specify|provide|enable|pass) .{2,60} (?:when|if) (?:you )?(?:us(?:e|ing)|\S+ is)\b'
      - 'only (?:be )?(?:valid|used|supported|available|works?|compatible|applicable|allowed|possible|makes sense) (?:when|with|if|for|in|together)\b'
      - '(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)\S{0,20} (?:requires|needs) (?:setting |that )?[`''"]{0,2}(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)'
      - '\brequires [`''"]{0,2}(?:--\w|\w+=)'
      - '\A--[\w-]+ requires\b'
      - '\bis (?:set|enabled|true),? but\b'
      - 'must be used (?:together )?with'
      - '\b(?:can ?not|can.t) (?:be )?(?:used?|set|enabled?) .{0,60}without\b'
    also: {message: '\w_\w|--\w|`\w'}  # names a setting
    unless:
      message: '\[Hint: |shape|\btensor\b(?! par)|version|\d\.\d+\.|install|package|\bGPU|\bCUDA\b|linux|windows|action|observation|apex|these backends'
  - type: 'AssertionError'
    source: '^assert\b[ (]+not (?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[]\S+ or (?!not)'
reads: [pair, remedy]
confidence: low
cause: >-
  An enabled feature works only together with another option, mode or kind of model, which this run does not set.
  Typically a flag was copied from an example for another setup, or is enabled by default.
fixes:
  - summary: 'Do what the error message says: "{remedy.strip()}".'
    kind: config
  - summary:
      - Set `{first}` and `{second}` as the message describes, or remove the one that you do not need.
      - Set the option or mode that the check names, or disable the option that requires it.
    set:
      key: '{first}'
      to: '?'
      certainty: placeholder
references:
  - >-
    https://github.com/PaddlePaddle/PaddleClas/blob/HEAD/ppcls/data/preprocess/batch_ops/batch_operators.py
examples:
  - says: '`use_teacher`'
    log: |
      ValueError: teacher_path is required when use_teacher is true
  - log: |
      ValueError: `rank_decay` is only valid for adapter training.
