title: An array is used where one integer is needed
match:
  - message: &message 'only integer (?:scalar arrays|(?P<tensor>tensors) of a single element) can be converted to a'
  - message: *message
    source: '\b(?P<names>\w*(?:class|label|categor)\w*)\[(?:\w*(?:label|pred|target)|y\b)'
confidence: medium
cause:
  - >-
    `{names}` is a list and takes one integer, but the label that indexes it is a one-hot vector, a row of scores, a float or a
    whole batch.
  - >-
    A Python list takes one integer as its index, and got an array of them, or a float. The same happens when an array is given as
    a size or to `range`, {'or when a list is multiplied by a tensor' if tensor else 'or when arrays are passed to `concatenate`
    separately, so that the second is read as the axis'}.
fixes:
  - summary: 'Turn one sample''s label into a class index first: `{names}[int(label.argmax())]`, or `int(label)` for a single number.'
  - summary: >-
      Convert the list first, `{'torch.tensor' if tensor else 'np.array'}(items)[indices]`, or write `[items[i] for i in
      indices]`. For a size, pass `len(x)` or `x.shape[0]`.
  - summary: >-
      Put the arrays in one list: `np.concatenate([a, b])`.
    when: not (names or tensor)
references:
  - https://numpy.org/doc/stable/user/basics.indexing.html
  - https://github.com/numpy/numpy/blob/HEAD/numpy/_core/src/multiarray/number.c
examples:
  - log: |
      TypeError: only integer scalar arrays can be converted to a scalar index
  - says: "one-hot vector"
    log: |
      Traceback (most recent call last):
        File "show.py", line 12, in <module>
          print(class_names[label])
      TypeError: only integer scalar arrays can be converted to a scalar index
