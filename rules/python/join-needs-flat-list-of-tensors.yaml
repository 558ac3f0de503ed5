title: '`cat` or `stack` did not get a flat list of tensors'
match:
  message: 'expected Tensor as element (?P<element>\d+) in argument 0, but got (?P<item>tuple|list|dict|int|float)\b'
confidence: medium
cause:
  - >-
    The items have different types: the first is a tensor, and item {element or None} is a plain {item}. In a data loader,
    this means that some samples have another structure than the rest, as when two data sets are concatenated.
  - >-
    The items are plain Python numbers ({item if item in ('int', 'float') else None}), as `.item()` returns them, and only
    tensors can be joined.
  - >-
    The sequence is nested: each item is itself a {item}, not a tensor. Usually whole (input, label) pairs or a model's
    several outputs were collected, or lists were put inside a list instead of being added together.
fixes:
  - summary: Make every sample return the same structure and types, converting each with `torch.as_tensor`, or write a `collate_fn`.
    when: element
  - summary: Use `torch.tensor(values)` for a list of numbers.
    when: element == 0 and item in ('int', 'float', 'list')
  - summary: Pick the tensor out of each item, `[x for x, _ in items]`, or unpack the parts into one flat list, `[*first, *second]`.
    when: element == 0 and item not in ('int', 'float')
  - summary: In unchanged code, install the library versions that the project pins, since another may return more values.
    kind: environment
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/utils/python_arg_parser.cpp
examples:
  - says: nested
    origin: reproduced
    log: "TypeError: expected Tensor as element 0 in argument 0, but got tuple"
  - says: torch.tensor(values)
    origin: reproduced
    log: "TypeError: expected Tensor as element 0 in argument 0, but got int"
  - says: item 5 is a plain int
    log: "TypeError: expected Tensor as element 5 in argument 0, but got int"
