title:
  - '`{name}` is outside its allowed range'
  - A number is outside the range that the code allows
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - '\b(?:must|should|to) (?:all )?be (?:an? |strictly )*(?:positive|non-?negative|negative|non-?zero)'
      - '\b(?:must|should|to be) (?:be )?(?:an? \w+ )?(?:strictly )?(?:(?:greater|larger|bigger|less|smaller|more|higher|lower|no more|no less)(?: than)?(?: or equal(?: to)?)?|at (?:least|most)|above|below|[<>]=?) ?(?:-?\d|zero|one\b)'
      - '\b(?:must|should|to be) (?:be |lie )?(?:an? \w+ )?(?:between|(?:with)?in(?: the)?(?: range| interval)?(?: of)?) ?[\[(]?-?\d'
      - '(?:can ?not|can.t|must not|should not) be (?:negative|zero|0\b|(?:less|greater) than \d)'
      - '\A\W?invalid (?:learning rate|\w+ (?:value|parameter)[\w ]{0,12}): -?\d'
      - '(?:必须|应该?|需要)(?:大于|小于)|取值范围'
    unless:
      message: '\[Hint: |\bnode |\[Op:|shape|tensor\b|\bdim(?:s|ensions?)?\b|dtype|version|<class |label|NoneType|\b\d-?D\b|-dimensional'
  - type: 'AssertionError'
    source: '^assert\b[ (]+(?:-?[\d.]+ ?<=? ?(?:self\.)?(?:(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[])?(?P<name>[a-z_][\w.]*) ?<=? ?[\d.]+|(?:self\.)?(?:(?:\w*args|opts?|\w*cfg|\w*config|conf|FLAGS|h?params|hps?|options)[.\[])?(?P<name>[a-z_][\w.]*) ?[<>]=? ?-?[\d.]+(?:\s*(?:$|[,#)])| and))'
    unless:
      source: 'shape|ndim|label|\.(?:all|any)\(\)'
capture:
  - '\A(?:.{0,200}?\bbe (?P<bound>[^,]{3,60}?(?:, ?[\d.]+[\])])?)(?=[,.;]? (?:but|got|received|found)\b|[.,] |[.!]?\Z))?'
reads: name
confidence: low
cause: >-
  A number has an invalid value. If you set it, it is a typo, a percentage in place of a fraction, or a placeholder such
  as 0 or -1 left from the default. If the code computes it, it usually came out as 0 because the data set is empty or
  smaller than the batch size times the GPU count.
fixes:
  - summary:
      - Make `{name}` {bound}.
      - Give `{name}` a value that meets the check.
      - Set the value that the check names to one that is {bound}.
      - Set the value that the check names to one inside its range.
    set:
      key: '{name}'
      to: '?'
      certainty: placeholder
  - summary: >-
      If it is not one of your settings, print the values that it is computed from: the number of samples, the
      batch size, the steps or the number of GPUs.
    kind: config
references:
  - https://github.com/huggingface/peft/blob/HEAD/src/peft/tuners/psoft/config.py
examples:
  - says: between 0 and 1
    log: |
      ValueError: keep_ratio must be between 0 and 1, got 80
  - says: '`mask_prob`'
    log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          assert 0 <= args.mask_prob < 1
      AssertionError
