# The right names are rows of tables/well-known-names.yaml, or the one that Python suggests.
title: '`{name}` is probably a typo for `{closest(name, names)}`'
match:
  - message:
      - 'module ''(?P<module>(?P<top>\w+)[\w.]*)'' has no attribute ''(?P<name>[a-z]\w{3,40})'''
      - 'cannot import name ''(?P<name>[a-z]\w{3,40})'' from ''(?P<module>(?P<top>\w+)[\w.]*)'''
      - 'No module named ''(?P<module>(?P<top>\w+)(?:\.\w+)*)\.(?P<name>[a-z]\w{3,40})'''
    lookup:
      table: well-known-names
      key:
        - '{module}'
        - "{'keras' + module.rpartition('keras')[2].replace('.api', '') if 'keras' in module and top.startswith(('keras', 'tensorflow')) else None}"
    # Two letters changed places, or one was added or dropped.
    when: &one_letter_off >-
      sorted(name) == sorted(closest(name, names)) or abs(len(name) - len(closest(name, names))) == 1 and
      (not name.strip(closest(name, names)) if len(name) < len(closest(name, names)) else not closest(name, names).strip(name))
    unless: &real
      - lookup: {table: api-changes, key: ['{module}.{name}', "keras{module.rpartition('keras')[2]}.{name}"]}
      - lookup: {table: 'history/{top}', key: '{module}.{name}'}
      - lookup: {table: history/keras, key: "keras{module.rpartition('keras')[2]}.{name}"}
      - message: 'partially initialized|is not a package|unknown location'
      # Real siblings differ at an end, or in a number: RAdam, AdamW, int16.
      - when: name[0] != closest(name, names)[0] or name[-2:].isdigit()
      - when: name[-1] not in closest(name, names)[-2:] + 's'
      # A name in the wrong case has a rule of its own, and lower case is often a submodule.
      - when: name.lower() == closest(name, names).lower()
  - message:
      - 'module ''(?P<module>(?P<top>\w+)[\w.]*)'' has no attribute ''(?P<name>[a-z]\w{3,40})''\. Did you mean: ''(?P<names>\w+)'
      - 'cannot import name ''(?P<name>[a-z]\w{3,40})'' from ''(?P<module>(?P<top>\w+)[\w.]*)'' \(.{1,300}\)\. Did you mean: ''(?P<names>\w+)'
    when: *one_letter_off
    unless: *real
confidence: medium
cause: >-
  `{module}` has no `{name}`, which is nearly its `{closest(name, names)}`, so the name is most likely misspelt.
  Otherwise the code was written for another version of {top}, which had that name.
fixes:
  - summary: >-
      Correct the spelling to `{closest(name, names)}`, and check the rest of that line.{' The line is in `' + raised_in + '`: upgrade that package, or correct its installed file.' if raised_in not in ('user', None, top) else ''}
  - summary: If the code is someone else's, pull its latest version. If it runs for them as it is, install the {top} version that the project names.
    kind: environment
references: [https://github.com/python/cpython/blob/3.11/Lib/importlib/_bootstrap.py]
examples:
  - says: to `arange`
    log: "AttributeError: module 'numpy' has no attribute 'arrange'"
  - says: to `layers`
    log: "ModuleNotFoundError: No module named 'tensorflow.keras.layer'"
  - says: to `Sequential`
    log: "ImportError: cannot import name 'Sequentail' from 'keras.models' (/home/user/venv/lib/python3.10/site-packages/keras/models/__init__.py)"
  - says: to `build_head`
    log: "AttributeError: module 'heads' has no attribute 'biuld_head'. Did you mean: 'build_head'?"
near_misses:
  - log: "AttributeError: module 'torch.nn' has no attribute 'Conv4d'. Did you mean: 'Conv1d'?"
  - log: "AttributeError: module 'keras.optimizers' has no attribute 'AdamW'"
  - log: "AttributeError: module 'torch' has no attribute 'uint16'. Did you mean: 'int16'?"
