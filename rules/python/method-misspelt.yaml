title: '`{name}` is probably a typo'
match:
  message: '''(?P<owner>[\w.]+)'' object has no attribute ''(?P<name>[a-z]\w{3,30})'''
  also:
    lookup: {table: well-known-methods, key: '{name[0].lower()}'}
  when: abs(len(closest(name, methods)) - len(name)) <= 1 and closest(name, methods) != name
  unless:
    # Another name that is real: it ends differently, as `compiled` and `state_dim` do.
    - when: name[-1] not in closest(name, methods)[-2:] and name != closest(name, methods) + 's'
    - lookup: {table: attribute-kinds, key: '{name}'}
    - when: raised_in not in ('user', None) and not (called_from == 'user' and name in user_source)
    - when: "'self.' + name in user_source"
    - message: '(?:NoneType|Namespace|Config|Args|Arguments|Dict|Node|DataFrame|Series)'' object'
confidence: medium
cause: '`{owner}` has no `{name}`, and the name is nearly `{closest(name, methods)}`. It is most likely misspelt.'
fixes:
  - summary: Correct the name to `{closest(name, methods)}`.
  - summary: If `{name}` is meant, define it in the class, or install the version of the library that has it.
references:
  - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/modules/module.py
examples:
  - says: to `parameters`
    origin: reproduced
    log: "AttributeError: 'Net' object has no attribute 'paramters'"
  - says: to `compile`
    origin: reproduced
    log: "AttributeError: 'Sequential' object has no attribute 'complie'"
  - says: to `backward`
    log: "AttributeError: 'Tensor' object has no attribute 'backwards'"
near_misses:
  - log: "AttributeError: 'Tagger' object has no attribute 'state_dim'"
  - log: "AttributeError: 'Tagger' object has no attribute 'predictor'"
  - log: "AttributeError: 'Tagger' object has no attribute 'compiled'"
