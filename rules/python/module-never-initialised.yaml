title: '`{owner}` never ran `super().__init__()`'
match:
  message: '''(?P<owner>\w+)'' object has no attribute ''(?P<name>_(?:modules|parameters|buffers|sub_layers|forward_pre_hooks|forward_hooks|backward_hooks))'''
  when: name
  unless: {message: '''(?:NoneType|str|list|dict|tuple|function|Tensor|\w*Dict)'' object'}
confidence: medium
cause: >-
  The base class's constructor creates `{name}` in every module. `{owner}` has an `__init__` of its own that does not
  call it, or it does not inherit from `nn.Module` at all.
fixes:
  - summary: Make `super().__init__()` the first line of `{owner}.__init__`, with both pairs of parentheses.
  - summary: If `{owner}` is a wrapper round the network, pass the module inside it.
references:
  - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/modules/module.py
examples:
  - origin: reproduced
    log: "AttributeError: 'Bad' object has no attribute '_backward_hooks'"
