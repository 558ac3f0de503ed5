title: A compiled .pyc file comes from another Python version
match:
  message: 'bad magic number in \S'
  type: ImportError|RuntimeError
confidence: high
cause: Python found a .pyc file with no source beside it, and it was written by a different Python version.
fixes:
  - summary: Delete that .pyc file and restore its .py source, or use the Python version that compiled it.
    kind: environment
references: [https://github.com/python/cpython/blob/main/Lib/importlib/_bootstrap_external.py]
examples:
  - log: "ImportError: bad magic number in 'helpers': b'\\x03\\xf3\\r\\n'"
