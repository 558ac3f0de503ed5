title: '`{function}` needs one list of tensors'
match:
  - message: '\b(?P<function>cat|concat|[hvd]?stack)\(\): argument ''tensors'' (?:\(position 1\) )?must be tuple of Tensors, not (?P<kind>[\w.]+)'
  - message: '\b(?P<function>cat|[hvd]stack|column_stack)\(\) takes (?:from 1 to 2|1) positional arguments? but'
  - message: 'only integer scalar arrays can be converted to a scalar index'
    source: '\b(?P<function>np\.(?:concatenate|stack))\([\w.]+, ?(?!axis\b)[a-z_]'
confidence: high
cause:
  - >-
    `{function}` takes the tensors to join as a list or tuple in its first argument, and got a value of type `{kind}`.
    They were passed one by one, are a generator, or were already joined, as when a loop overwrites the list with the
    result.
  - >-
    `{function}` takes the arrays to join as a list or tuple in its first argument, and they were passed one by one.
fixes:
  - summary: Put them in brackets, `{function}([a, b])`, and turn a generator into a list.
  - summary: If the value is already one tensor, drop the call. In a loop, append to a list and join once at the end.
    when: kind
references: [https://github.com/pytorch/pytorch/blob/main/torch/_torch_docs.py]
examples:
  - says: "np.concatenate([a, b])"
    log: |
      Traceback (most recent call last):
        File "train.py", line 12, in load
          x = np.concatenate(x_train, x_val)
      TypeError: only integer scalar arrays can be converted to a scalar index
  - origin: reproduced
    says: 'stack([a, b])'
    log: "TypeError: stack(): argument 'tensors' (position 1) must be tuple of Tensors, not Tensor"
  - {origin: reproduced, log: 'TypeError: vstack() takes 1 positional argument but 2 were given'}
