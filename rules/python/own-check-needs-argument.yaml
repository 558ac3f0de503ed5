title:
  - '`{name}` is required, and was not given'
  - A required argument or setting was not given
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - '\b(?:must|need to|have to|should|please|plz)(?: also| explicitly| manually| first)? (?:supply|provide|specify|pass|give|define|enter)\b'
      - '\b(?:must|needs? to|has to|have to|should) (?:also )?(?:be )?(?:explicitly )?(?:specified|provided|given|supplied|passed|defined|set(?! to))\b'
      - '\b(?:is|are) (?:required|mandatory|needed)\b(?! to be)'
      - '(?:\b(?:is|was|are|were|been) not|n.t|\bnot) (?:been )?(?:specified|provided|given|supplied|set|configured)\b'
      - '\bno (?:\S+ ){1,3}(?:is |was |were )?(?:specified|provided|given|supplied|selected|configured|defined)\b'
      - '(?:can ?not|can.t|must not|should not|shouldn.t) be None'
      - '(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)[`''"]{0,2} is None\b'
      - '\b(?:missing|requires?) (?:an? |the )?(?:required )?(?:argument |parameter |option )?[`''"]{0,2}(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)'
      - '(?:must|need to|have to|should) set\b'
      - 'please set [`''"]{0,2}[\w.-]+[`''"]{0,2}(?: in\b|\W?\Z)'
      - '请指定|必须指定|未指定|未提供|请设置|未设置|不能为None|必须提供'
    unless:
      message: '\[Hint: |positional|(?:integer|number|object|float|string) is required|\d\.\d|package|librar|install|\bGPU|CUDA|shape|at least (?:\d|one example)'
  - message:
      - '\b(?:unknown|unsupported|unrecogni[sz]ed|invalid) [\w ]{1,30}:? \W?None\b'
      - '(?:got|received):? (?:\w+=)?None\b'
    unless:
      message: '\[Hint: |\bnode |\[Op:|shape|tensor\b|\bdim(?:s|ensions?)?\b|dtype|NoneType'
    when: 'error_type != "TypeError"'
  - type: 'AssertionError'
    source: '^assert\b[ (]+(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[]\S+ (?:is not None|!= ?(?:""|\x27\x27|None))'
capture:
  - '\A(?:.{0,200}?(?:specify|provide|pass|set|supply|missing|requires) (?:an? |the )?[`''"]{0,2}(?P<name>(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)))?'
reads: [name, remedy]
confidence: low
cause: >-
  This argument has no default value, and it is missing from the command, config or function call. It may also be set
  under another name or section, as happens with a config written for a different model or {likely_library or 'code'}
  version.
fixes:
  - summary: >-
      Do what the error message says: "{remedy.strip()}".
    kind: config
  - summary:
      - Pass `{name}` in the call, or add it to the command or config, as the project's example for this task does.
      - >-
        Pass the argument or config option that the message or the assert names, as the project's example for this task
        does.
    set:
      key: '{name}'
      to: '?'
      certainty: placeholder
  - summary: >-
      If you did set it, make sure that it arrives: the spelling and indentation of the key, and no broken `\`
      line continuation before the flag. If you do not need the feature that asks for it, turn that off.
    kind: config
references:
  - https://github.com/ostris/ai-toolkit/blob/HEAD/run.py
examples:
  - log: |
      AssertionError: You must provide a tokenizer or a vocabulary.
  - says: '`--lexicon_path`'
    log: |
      ValueError: --lexicon_path is required.
  - log: |
      ValueError: Unknown sampler type: None
near_misses:
  - log: |
      TypeError: an integer is required (got type bytes)
