title: The code expects a tensor or array and got {kind}
match:
  - message:
      - 'must be Tensor, (?:not|but got) (?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})(?![\w.]*\w)'
      - 'expected Tensor as element \d+ in argument \d+, but got (?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})(?![\w.]*\w)'
      - '(?<!\b(?:new|to|view|reshape|empty|zeros|ones|randn?))\(\) received an invalid combination of arguments - got \((?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})[,)]'
      - 'expected np\.ndarray \(got (?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})\)'
    also: &kind
      lookup: {table: class-kinds, key: ['{owner}', '*{ending}']}
    lookup: &row {table: mix-ups, key: '{kind} for a tensor'}
    unless:
      - when: plain and kind != 'a function'
      - message: '\(got (?:DataFrame|Series|\w+_(?:matrix|array))\)'
  - message:
      - 'unsupported operand type\(s\) for [-+*/]{1,2}=?: ''(?:int|float|Tensor)'' and ''(?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})'''
      - 'unsupported operand type\(s\) for [-+*/]{1,2}=?: ''(?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})'' and ''(?:int|float|Tensor)'''
    also: *kind
    lookup: *row
    unless: {when: "plain and kind != 'a function' or kind in ('a TensorFlow tensor', 'a shape', 'a learning-rate scheduler')"}
confidence: medium
cause: The operation was given a value of type `{owner}`. {reason}
fixes:
  - summary: '{remedy}'
  - summary: '{other}'
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/utils/python_arg_parser.cpp
examples:
  - says: to_numpy
    origin: reproduced
    log: "TypeError: linear(): argument 'input' (position 1) must be Tensor, not DataFrame"
  - says: got a PIL image
    origin: reproduced
    log: "TypeError: expected np.ndarray (got PngImageFile)"
  - says: metric.result()
    origin: reproduced
    log: "TypeError: unsupported operand type(s) for *: 'Mean' and 'int'"
  - says: parentheses are missing
    origin: reproduced
    log: "TypeError: linear(): argument 'input' (position 1) must be Tensor, not builtin_function_or_method"
