title:
  - '`{name}` is a {got}, which is the wrong type here'
  - '`{name}` has the wrong type'
  - A value has the wrong type
match:
  - type: '(?!(?:Attribute|Index|Syntax|Import|ModuleNotFound|InvalidArgument|Unimplemented|Internal)Error|EnforceNotMet|Traceback)\w+'
    message:
      - '\b(?:must|should|to) (?:either )?be (?:either |None or )?(?:an? |of |the )?(?:(?:type|python|single|valid) (?:of )?)?[`''"]{0,2}(?:list|tuple|dict(?:ionary)?|str(?:ing)?|int(?:eger)?|float|bool(?:ean)?|number|sequence|callable|iterable|mapping|function|(?:np\.|numpy[. ])?(?:nd)?array|(?:\w+\.)?tensor|DataFrame|PIL[. ]Image)s?\b'
      - '\b(?:be|not) (?:an? )?(?:instances?|subclass|child) of\b'
      - '(?:must|should) be (?:an? )?(?:(?-i:[A-Z][a-z]+[A-Z]\w+)|\S+ (?:object|instance)s?\b)'
      - '\bmust inherit\b'
      - '(?:got|received|found|not|is|type):? (?:type )?<(?:class|type) '
      - '\b(?:expect(?:s|ed|ing)?|only (?:supports?|accepts?)) (?:an? )?(?:list|tuple|dict(?:ionary)?|str(?:ing)?|int(?:eger)?|float|bool(?:ean)?|number|sequence|callable|iterable|mapping|function|(?:np\.|numpy[. ])?(?:nd)?array|(?:\w+\.)?tensor|DataFrame|PIL[. ]Image)\b(?! of [^i]| length)'
      - '\b(?:invalid|wrong|unsupported|incorrect) (?:input )?type (?:of|for)\b'
      - '\b(?:invalid|wrong|unsupported|unknown) (?:\w+ ){1,3}type\W{1,3}got\W{1,6}<class '
      - '类型(?:不正确|错误|必须)'
    unless:
      message: '\[Hint: |\[Op:|shape|dtype|\bdim|\w\(\):? arg|indices must|must be \w+, not \w+\Z|NoneType|scalar type|device|(?:size|length) \d|bytes-like|(?:int|integer|float|number) (?:larger|greater|bigger|less|smaller|between|in )'
  - type: 'AssertionError'
    source: '^assert\b[ (]+isinstance\((?:self\.)?(?P<name>[\w.]+),.*\blen\((?:self\.)?(?P=name)\) ?== ?(?P<count>[2-4])\b'
  - type: 'AssertionError'
    source: '^assert\b[ (]+(?:all\(\[?)?\(?(?:isinstance\(|type\(|callable\(|torch\.is_tensor\()(?:self\.)?(?P<name>[\w.]+)'
capture:
  - '\A(?:.{0,300}?(?:got|received|found|not):? (?:type )?<class ''(?P<got>[\w.]+)'')?'
  - '\A(?:.{0,200}?\bbe (?P<wanted>[^(]{3,70}?)(?=[,.;]? (?:but|got|received|found|not|instead)\b| \(|\. |[.!]?\Z))?'
  - '\A(?:.{0,300}?<class ''(?P<sparse>scipy\.sparse)\.)?'
reads: name
confidence: low
cause:
  - >-
    `{name}` must be a tuple or list of {count} values. Usually it was given as a single number, or as text from the
    command line; otherwise it has another length.
  - The data is a `{sparse}` matrix, as vectorizers and one-hot encoders return, and this code needs a dense array.
  - >-
    From a config, this is usually one value where a list is expected or the reverse, or a number or boolean that was read
    as text. In code, a transform is missing or in the wrong order, or the object comes from another version or copy of
    {likely_library or likely_framework or 'the library'} than the code expects (as when `keras` and `tf.keras` are
    mixed).
fixes:
  - summary: Give `{name}` as a tuple or list of {count} values, one for each axis, even if they are equal.
    kind: config
  - summary: Make it dense with `x.toarray()`, a batch at a time if it is large.
    when: sparse
  - summary:
      - Pass `{name}` as {wanted}.
      - Convert `{name}` to the type that the check asks for, for example with `np.array(x)`, `list(x)` or `int(x)`.
      - Convert the value to the type that the message asks for, for example with `np.array(x)`, `list(x)` or `int(x)`.
    set:
      key: '{name}'
      to: '?'
      certainty: placeholder
  - summary: >-
      In a YAML or JSON config, write a list as `[x]`, and numbers and booleans without quotes (`1.0e-4`, `true`).
    kind: config
  - summary: >-
      If you changed nothing, upgrade or downgrade {likely_library or likely_framework or 'the library'} to the version
      in the project's requirements, and import all of its classes from one package.
    kind: environment
references:
  - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/__init__.py
examples:
  - says: toarray
    log: |
      TypeError: features must be an array, but got <class 'scipy.sparse._csr.csr_matrix'>
  - says: as a list or tuple
    log: |
      TypeError: crop_sizes must be a list or tuple, but got <class 'int'>
  - says: '`scales`'
    log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          assert isinstance(scales, list)
      AssertionError
  - says: "list of 2 values"
    log: |
      Traceback (most recent call last):
        File "model.py", line 9, in __init__
          assert isinstance(crop, (list, tuple)) and len(crop) == 2
      AssertionError
near_misses:
  - log: |
      TypeError: list indices must be integers or slices, not str
