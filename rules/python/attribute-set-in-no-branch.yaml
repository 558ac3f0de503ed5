title: '`{owner}` never set `self.{name}`'
match:
  - message: '''(?P<owner>\w+)'' object has no attribute ''(?P<name>\w+)'
    source: '\bself\.\w'
    when: >-
      'self.' + name in user_source and name[0] != '_' and 'self.' + name + '(' not in user_source.replace('= self.', '')
      and (raised_in == 'user' or called_from == 'user')
    unless: {message: 'NoneType|''(?:str|int|float|bool|list|dict|tuple|Tensor)'' object'}
confidence: low
cause: >-
  The class uses `self.{name}` before anything has assigned it. Usually it is set only for certain model names, data sets
  or modes, and the configured one matches none of the branches, or it is set by a later line or by a method that has not
  been called yet. Otherwise it is a bug in the project, which renamed or forgot the attribute, or it belongs to a library's
  base class and does not exist in the installed version.
fixes:
  - summary: >-
      Find `self.{name} =` in the class. If it is under an `if`, set the option that it tests to a supported value, spelt exactly.
      If it is in another method or further down, run that before this line.
    kind: config
  - summary: If nothing assigns it, pull the project's latest code, or define `self.{name}` in `__init__`, or use the name that is set there.
  - summary: >-
      If `{owner}` inherits it from a library's class, upgrade or downgrade that library to the version that the project
      pins.
    kind: environment
references:
  - https://github.com/michuanhaohao/reid-strong-baseline/issues/158
examples:
  - says: "matches none"
    log: |
      Traceback (most recent call last):
        File "model.py", line 33, in __init__
          self.trunk.load_weights(path)
        File "/home/user/venv/lib/python3.10/site-packages/torch/nn/modules/module.py", line 209, in __getattr__
          type(self).__name__, name))
      AttributeError: 'Matcher' object has no attribute 'trunk'
  - log: |
      Traceback (most recent call last):
        File "data.py", line 174, in __len__
          return len(self.clips)
      AttributeError: 'ClipSet' object has no attribute 'clips'
near_misses:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 118, in main
          model.freeze()
      AttributeError: 'Matcher' object has no attribute 'freeze'
