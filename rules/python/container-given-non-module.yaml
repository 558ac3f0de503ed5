title: '`nn.Sequential` or `ModuleList` was given something that is not a layer'
match:
  message: '(?P<what>[\w.]+) is not a Module subclass'
confidence: high
cause:
  - >-
    A container takes only layer instances, and `{what if what.startswith('__main__.') else None}` is your own class or function, not an
    `nn.Module` object. It is a plain class, an `autograd.Function`, or a layer's class without its parentheses.
  - >-
    Every item must be a layer instance, and one is `{what}`: a list that was not unpacked, a class without its
    parentheses, a function, a tensor, or a tuple made by a trailing comma.
fixes:
  - summary: 'Unpack a list, `nn.Sequential(*layers)`, and create each layer: `nn.ReLU()`, not `nn.ReLU` or `F.relu`.'
  - summary: Wrap a function, or an `autograd.Function`'s `.apply`, in a small `nn.Module` whose `forward` calls it.
    when: what not in ('list', 'tuple')
  - summary: Keep parameters in `nn.ParameterList`.
references:
  - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/modules/module.py
examples:
  - says: your own class or function
    log: |
      TypeError: __main__.Swish is not a Module subclass
  - log: |
      TypeError: list is not a Module subclass
