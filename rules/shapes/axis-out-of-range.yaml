title:
  - "A permutation {listed and 'does not fit the number of dimensions'}"
  - "A value {value and 'has more dimensions than its destination'}"
  - The tensor has fewer dimensions than the code indexes
match:
  message:
    - 'Dimension out of range \(expected to be in range of \[-?\d+, ?(?P<last>\d+)\],? but got (?P<axis>-?\d+)'
    - 'Dimension out of range(?: \(expected|\W*\Z)'
    - 'axis (?P<axis>-?\d+) is out of bounds for array of dimension'
    - 'The reduce dim index \d+ should be in the range'
    - 'Invalid reduction dimension'
    - 'The axis is expected to be in range of \[-\d'
    - 'number of dims don.t match in permute'
    - 'number of dimensions in the tensor input does not match the length of the desired ordering(?:.{0,40}dim\(\) = (?P<rank>\d+) is not equal to len\(dims\) = (?P<listed>\d+))?'
    - 'axes don.t match array'
    - 'repeat dims can not be smaller than number of dimensions of tensor'
    - 'too many indices for tensor of dimension(?: (?P<rank>\d))?'
    - 'input tensor.s dimension should be equal to (?:or greater than )?the axis.s size'
    - 'The insert dimension value sh\w+ not be larger than the dimension size'
    - 'Input\(perm\) is the permutation of dimensions of Input\(x\)'
    - 'dimension -?\d+ out of range of \dD tensor'
    - 'sequence argument must have length equal to input rank'
    - '(?:expand\(\S+?\{(?P<value>\[[\d, ]*\])\}, size=(?P<slot>\[[-\d, ]*\])\): )?the number of sizes provided \(\d\) must be greater or equal'
capture: '\b(?P<statistic>mean|std)\[:, None, None\]'
confidence: medium
cause:
  - >-
    `Normalize` got a single number as its {statistic if rank == 0 else None}, and needs a sequence with one value for
    each channel. `(0.5)` without a comma is a float, not a tuple.
  - >-
    A value of shape {value} is assigned or expanded to {slot if dims(slot) else 'a single element'}, which has fewer
    dimensions. Usually the value has an extra batch or channel axis, or it was never reduced to the size that is meant.
    Mind that `max` and `min` with a `dim` return the pair (values, indices), so indexing the result gives a
    whole vector.
  - >-
    The code uses dimension {axis if last == 0 else None} of a tensor that is only 1-D. Softmax, `max` and cross entropy
    work on scores of shape (batch, classes). The batch dimension is missing (a single sample, a bare `squeeze()` on a
    batch of one, `flatten()` with no start dimension), or the class dimension is: the tensor holds class ids or one
    score for each sample.
  - >-
    `permute` must list every axis once: it lists {listed}, and the tensor has {rank} dimensions. {'The tensor has an
    extra one, usually the batch dimension.' if rank > listed else 'The tensor lacks one: a single sample has no batch
    dimension, and a grayscale image or mask has no channel dimension.'}
  - >-
    The code uses dimension {axis} of a tensor that has only {last + 1} dimensions, counted from 0. Usually the batch
    dimension is missing: a single sample was passed, or a bare `squeeze()` removed a batch of one. Otherwise the data
    has another shape than the code expects, such as an image with no channel dimension, or a `max`, `sum` or `mean` has
    already dropped that axis, which very old PyTorch kept.
  - >-
    The axis (`dim`) that this line uses is out of range: the tensor does not have that many dimensions. Usually a
    `squeeze()` also removed the batch dimension of a batch of one, or a single sample was passed without it. Otherwise
    the data has another shape than the code expects: an image with no channel dimension (or a mask with one), or labels
    that are 1-D class ids where one-hot rows are expected.
fixes:
  - summary: >-
      Add the commas: `Normalize((0.5,), (0.5,))`.
    when: statistic and rank == 0
  - summary: >-
      Give the value the shape of its destination: `squeeze` or reshape it, or take `.values` of a `max`. With `expand`,
      list a size for every dimension.
    when: value
  - summary: >-
      List each of the tensor's {rank} axes in `permute`, or bring the tensor to {listed} dimensions first with
      `squeeze` or `unsqueeze`.
    when: listed
  - summary: >-
      Here the model's result is indexed: turn off the option that changes what it returns, such as `output_attention`.
    kind: config
    when: "'outputs[:' in user_source and 'indices' in error_message"
  - summary: >-
      Give `transpose` one entry for each axis that the array has. Reshape a flat vector to the image's shape first, and
      give a grayscale image its channel axis with `x[..., None]`.
    when: >-
      'match array' in error_message
  - summary: >-
      Name the axis in every `squeeze(dim)`, and add the batch dimension to a single sample with `x.unsqueeze(0)` or
      `x[None]`.
    when: not value
  - summary: >-
      Give cross entropy the raw logits, (batch, classes), not their `argmax`; one output for each sample needs
      `BCEWithLogitsLoss`. Flatten with `x.flatten(1)`, use `dim=-1` on a vector, and take no `argmax(1)` of labels that
      are class ids already.
    when: last == 0
  - summary: >-
      After `max`, `sum` or `mean` over an axis, pass `keepdim=True`, or delete the `squeeze({axis})` that follows it in
      older code.
    when: >-
      last > 0 and axis == last + 1
  - summary: >-
      Load images as RGB so that each has a channel axis. Do not take `argmax(1)` of labels that are class ids
      already.
    when: last != 0 and not value
  - summary: If it fails on the last batch of an epoch, drop that batch with `drop_last=True`.
    kind: config
  - summary: A bare `squeeze()` removes the batch axis of a batch of one. Give it the axis, or drop the last batch.
    when: "'squeeze()' in (user_source or '')"
    set: {setting: drop_last, was: false, to: true}
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/c10/core/WrapDimMinimal.cpp
  - https://github.com/thuml/iTransformer/issues/1
examples:
  - origin: reproduced
    log: |
      IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 1)
  - origin: reproduced
    log: |
      RuntimeError: permute(sparse_coo): number of dimensions in the tensor input does not match the length of the desired ordering of dimensions i.e. input.dim() = 2 is not equal to len(dims) = 3
  - origin: reproduced
    log: |
      AxisError: axis 1 is out of bounds for array of dimension 1
  - origin: reproduced
    log: |
      ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater than the axis's size. But received input tensor's dimension is 2, axis's size is 3
  - says: "(0.5,)"
    log: |
      Traceback (most recent call last):
        File "functional.py", line 42, in normalize
          tensor.sub_(mean[:, None, None]).div_(std[:, None, None])
      IndexError: too many indices for tensor of dimension 0
  - says: "a single element"
    origin: reproduced
    log: |
      RuntimeError: expand(torch.FloatTensor{[4]}, size=[]): the number of sizes provided (0) must be greater or equal to the number of dimensions in the tensor (1)
  - says: "raw logits"
    origin: reproduced
    log: |
      IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 1)
  - says: "the tensor's 4 axes"
    origin: reproduced
    log: |
      RuntimeError: permute(sparse_coo): number of dimensions in the tensor input does not match the length of the desired ordering of dimensions i.e. input.dim() = 4 is not equal to len(dims) = 3
  - says: "keepdim=True"
    log: |
      IndexError: Dimension out of range (expected to be in range of [-2, 1], but got 2
  - says: "Reshape a flat vector"
    log: |
      ValueError: axes don't match array
near_misses:
  - log: |
      Traceback (most recent call last):
        File "scans.py", line 31, in __getitem__
          img = img.transpose((2, 0, 1))
      ValueError: axes don't match array
