title: A value that is not a plain number is formatted as one
match:
  message:
    - 'unsupported format string passed to (?P<kind>[\w.]+?)\.\W*_*format'
    - 'type (?P<kind>[\w.]+) doesn.t define \W*_*(?P<rounded>round)'
  unless:
    source: '\Araise '
confidence: medium
cause: >-
  {'`round`' if rounded else 'A format such as `:.4f`'} needs a scalar, and got a {kind}. The loss or metric being printed is an array or tensor and
  not a Python float, or it was never computed.
fixes:
  - summary: >-
      Convert the value to a Python float before formatting it, with `float(value.mean())`, and skip values that are
      None.
references:
  - https://docs.python.org/3/library/exceptions.html#TypeError
examples:
  - says: '`round` needs'
    log: |
      TypeError: type Tensor doesn't define __round__ method
  - log: |
      TypeError: unsupported format string passed to numpy.ndarray.__format__
