title: A data loader or tf.data data set is indexed or called
match:
  message:
    - '''(?:\w*DataLoader|_?(?:(?:Padded|Parallel)?Batch|Prefetch|(?:Parallel|Flat)?Map|TensorSlice|Take|Shuffle|Cache|Repeat|Zip)Dataset|_(?:Range|Skip|Filter|Shard|Tensor|Unbatch|Concatenate|Options|(?:Parallel)?Interleave)Dataset|(?:TFRecord|TextLine)DatasetV2)'' object (?:is not (?:subscriptable|an iterator)|does not support indexing)'
    - '''\w*DataLoader'' object is not callable'
confidence: high
cause: >-
  A `DataLoader` or `tf.data.Dataset` can only be iterated over: it cannot be indexed or called, and `next()` needs
  `iter()` first. This also happens when a DataLoader is passed where a Dataset is expected, such as to a second
  DataLoader or a Trainer.
fixes:
  - summary: Loop over it, `for batch in loader:`, or take one batch with `next(iter(loader))`.
  - summary: 'For one sample in PyTorch or Paddle, index the data set: `loader.dataset[i]`.'
    when: "'DataLoader' in error_message"
  - summary: >-
      Where a data set is expected, pass `loader.dataset`.
    when: "'DataLoader' in error_message"
  - summary: 'For element `i`, write `next(iter(dataset.skip(i)))`. To slice or split it, use `dataset.take(n)` and `dataset.skip(n)`.'
    when: "'DataLoader' not in error_message"
references:
  - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/data/dataloader.py
examples:
  - log: |
      TypeError: 'DataLoader' object is not subscriptable
  - says: 'dataset.skip(i)'
    origin: reproduced
    log: |
      TypeError: '_RangeDataset' object is not subscriptable
