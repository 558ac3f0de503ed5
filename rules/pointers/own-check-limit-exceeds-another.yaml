title:
  - '`{first}` is too large or too small for `{second}`'
  - One value is too large or too small for another
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - '\b(?:must|should|to be|can ?not be|can.t be|cannot) (?:not )?(?:be )?(?:strictly |equal or |equal to or )?(?:(?:greater|larger|bigger|less|smaller|higher|lower|longer|shorter|more) (?:than|or equal)(?: or equal)?(?: to)?|exceed|[<>]=?) (?!-?\d|zero|one\b|or\b)'
      - '\b(?:is|are) (?:greater|larger|bigger|smaller|less) than (?!-?\d)'
      - '不能(?:大于|小于|超过)'
    unless:
      message: '\[Hint: |\bnode |\[Op:|shape|tensor\b|\bdim(?:s|ensions?)?\b|dtype|version'
  - type: 'AssertionError'
    source: '^assert\b[ (]+(?:self\.)?(?:(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[]|self\.)(?P<first>[\w.]+) ?[<>]=? ?(?:self\.)?(?:(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[])?(?P<second>[a-z_][\w.]*\b(?!\())'
reads: [pair, remedy]
confidence: low
cause: >-
  One value sets a limit for the other. One of them was changed alone, or a default that suited the original data set or
  GPU count (warm-up steps, a top-k, a crop, a window or a batch size) is too large for smaller data.
fixes:
  - summary: 'Do what the error message says: "{remedy.strip()}".'
    kind: config
  - summary:
      - Increase or decrease `{first}` or `{second}` until the relation in the message holds.
      - Increase or decrease one of the two values until the relation in the check holds.
    set:
      key: '{first}'
      to: '?'
      certainty: placeholder
references:
  - https://github.com/openai/gym/blob/HEAD/gym/envs/classic_control/utils.py
examples:
  - says: '`total_iters`'
    log: |
      ValueError: ramp_steps (500) must be less than total_iters (120)
