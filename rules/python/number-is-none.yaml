title: A number in a calculation is None
match:
  message:
    - 'unsupported operand type\(s\) for \S{1,3}(?: or pow\(\))?: (?:''NoneType'' and ''(?:int|float)''|''(?:int|float)'' and ''NoneType'')'
    - 'not supported between instances of (?:''NoneType'' and ''(?:int|float)''|''(?:int|float)'' and ''NoneType'')'
    - '''NoneType'' object cannot be interpreted as an integer'
    - 'format: a (?:real )?number is required, not NoneType'
    - '(?:int|float)\(\) argument must be .{0,60}, not ''NoneType'
  unless:
    stack: 'site-packages[^\n]*\Z|dist-packages[^\n]*\Z'
confidence: low
cause: >-
  Usually a required option was not set in the command or config and defaults to None, such as a batch size, size or
  weight. Otherwise an image was not read (`cv2.imread` returns None), or a loss or metric that is switched off returned
  nothing. The same comes of a function with no `return`, a `dict.get` of a missing key, and a `.grad` that was never computed.
fixes:
  - summary: >-
      Find which name on that line is None, and pass its flag or add it to the config; the README's command or shell script
      shows the value.
    kind: config
  - summary: If it is an image, correct its path. If it is an optional term, skip it with `is not None`.
  - summary: If a function computes it, `return` a number in every branch. If it is looked up, add or filter out the missing keys.
references:
  - https://github.com/rasmushaugaard/surfemb/issues/3
  - https://github.com/dengdan/seglink/issues/28
  - https://github.com/xinntao/ESRGAN/issues/113
examples:
  - log: |
      TypeError: unsupported operand type(s) for //: 'NoneType' and 'int'
