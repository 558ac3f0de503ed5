title: A YAML file has a syntax error
match:
  - message:
      - 'mapping values are not allowed (?:here|in this context)'
      - 'while (?:parsing|scanning) an? (?:block|flow|simple|quoted|double-quoted|plain|alias) ?\w*'
      - 'while scanning for the next token'
      - 'found undefined alias|found duplicate key|could not find expected '':'''
  - message: 'expected ''<document start>'', but found'
capture:
  - 'in "(?P<file>[^"<]+)", line (?P<line>\d+)'
  - 'in "<unicode string>", line 1, column \d+: (?P<placeholder>\{[\w/ ]+\})'
confidence: high
cause:
  - >-
    A value that is parsed as YAML starts with `{placeholder}`, and braces start a mapping there. Usually it is a
    command-line override whose placeholder was never replaced.
  - >-
    {basename(file)} cannot be parsed at or after line {line}. The usual faults are uneven indentation, a tab, no
    space after a colon, or a Windows path in double quotes. A download that saved a web page fails in the same way.
  - >-
    The YAML config cannot be parsed. The usual faults are uneven indentation, a tab, no space after a colon, or a
    Windows path in double quotes. A download that saved a web page fails in the same way.
fixes:
  - summary: >-
      Replace `{placeholder}`, braces included, with the real value.
    kind: config
    when: placeholder
  - summary: >-
      At the reported line and the one above it, indent with spaces to match the neighbouring keys, write `key:
      value`, and put paths in single quotes.
    kind: config
references:
  - https://github.com/yaml/pyyaml/blob/main/lib/yaml/scanner.py
examples:
  - says: line 7
    log: |
      yaml.scanner.ScannerError: mapping values are not allowed here
        in "conf/train.yaml", line 7, column 9
  - log: |
      yaml.parser.ParserError: expected '<document start>', but found '<scalar>'
