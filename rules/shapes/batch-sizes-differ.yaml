title: Two tensors have different batch sizes
match:
  - message:
      - 'size of tensor a \((?P<a>\d+)\) must match the size of tensor b \((?P<b>\d+)\)(?: at non-singleton dimension (?P<axis>\d+))?'
      - 'expanded size of the tensor \((?P<a>\d+)\) must match the existing size \((?P<b>\d+)\)(?: at non-singleton dimension (?P<axis>\d+))?'
      - 'Received \[(?P<a>\d+)\] in X is not equal to \[(?P<b>\d+)\] in Y at i:(?P<axis>\d+)'
    when: 'axis == 0 and 1 < min(a, b) and max(a, b) in (8, 16, 32, 50, 64, 100, 128, 200, 256) and (a, b) not in ((4, 3), (3, 4))'
  - message:
      - '\(target, 0\) == batch_size'
      - 'expected grid and input to have same batch size'
      - 'input_lengths must be of size batch_size'
      - 'Expected `len\(lengths\)` to be equal to batch_size'
      - 'Input\(X\) and Input\(Grid\) dimension\[0\] should be equal'
  - message: 'expanded size of the tensor \((?P<a>\d+)\) must match the existing size \((?P<b>\d+)\)'
    source: 'queue\w*\[.*ptr'
  - message: 'The shape of the mask \[(?P<a>\d+), (?P=a)\] at index 0 does not match the shape of the indexed tensor \[(?P<b>\d+), (?P=b)\]'
    source: 'logits|sim|labels|contrast'
  - type: AssertionError
    source: '(?:\bK|queue_(?:size|len\w*)) % batch_size == 0'
    stack: 'queue'
confidence: medium
cause:
  - >-
    One tensor has {a} rows and the other {b}. Usually a tensor (labels, noise, a state, a queue) is built
    with the configured batch size, and the last batch of the epoch is smaller. If it fails on the first step, a reshape
    with -1 changed the batch axis.
  - >-
    Two tensors have different numbers of rows. Usually a tensor (labels, noise, a state) is built with the configured
    batch size, and the last batch of the epoch is smaller. If it fails on the first step, a reshape with -1 changed the
    batch axis.
fixes:
  - summary: Make the queue length a multiple of the total batch size over all GPUs.
    kind: config
    when: "'ptr' in user_source or '% batch_size' in user_source"
  - summary: 'Drop the last partial batch: `drop_last=True` in the DataLoader.'
    kind: config
    set: {setting: drop_last, to: true}
  - summary: >-
      Take the size from the batch itself, `x.size(0)`, wherever batch_size is used to build or reshape a tensor.
  - summary: '`grid_sample` needs one grid for each image. Repeat a shared one with `grid.expand([x.shape[0], -1, -1, -1])`.'
    when: "'grid' in error_message.lower()"
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/ExpandUtils.cpp
examples:
  - log: |
      RuntimeError: The size of tensor a (64) must match the size of tensor b (23) at non-singleton dimension 0
  - says: "one grid for each image"
    origin: reproduced
    log: |
      ValueError: (InvalidArgument) Input(X) and Input(Grid) dimension[0] should be equal, but received X dimension[0](2) != Grid dimension[0](3)
