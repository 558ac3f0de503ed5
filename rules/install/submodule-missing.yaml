# Python 3 names the first part of an import that it cannot find, so the part before it was found.
title: '`{parent}` was found, but it has no module `{leaf}`'
match:
  message: 'No module named ''(?P<module>(?P<parent>(?P<top>\w+)(?:\.\w+)*)\.(?P<leaf>\w+))'''
  unless:
    - message: 'is not a package|named ''(?:utils?|models?|tools|data|dataset|configs?|core|libs?|src|common|scripts|layers|modules?|networks?|train\w*|library)\.'
    - message: '(?:_(?:cuda|cpp|cpu|gpu|ext|cy|fast)|\.cython_\w+|_pb2)'''
confidence: medium
cause: >-
  If `{top}` is an installed package, it is an older or newer version than the code was written for, or the code needs a
  fork of it. If it is the project's own, the file is missing from the repository, or it was moved or renamed and the
  import is out of date, or another copy of `{top}` shadows the checkout.
fixes:
  - summary: >-
      For a package, upgrade or downgrade {top} to the version in the project's requirements, or install the fork or
      commit that its README names.
    kind: environment
  - summary: >-
      For the project's own code, run `pip install -e .` in the checkout, or run from its root with `PYTHONPATH=.`.
      `python -c "import {top}; print({top}.__path__)"` shows which copy is found.
    kind: environment
  - summary: >-
      Search the project for `{leaf}` and correct the import. If it is nowhere, pull the latest code and its submodules
      (`git submodule update --init`), or remove an unused import. A `.pyx` or `.cpp` of that name must be built first.
references: [https://github.com/python/cpython/blob/3.11/Lib/importlib/_bootstrap.py]
examples:
  - says: '`tilekit.heads` was found'
    log: "ModuleNotFoundError: No module named 'tilekit.heads.dense'"
near_misses:
  - log: "ModuleNotFoundError: No module named 'tilekit'"
