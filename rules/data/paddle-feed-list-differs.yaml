title: The reader's fields do not match the program's inputs
match:
  - message:
      - 'The number of fields in data \(\d+\) does not match len\(feed_list\)'
      - 'Input variable ?\(\S+\) cannot be found in scope for operator ''Fetch'''
      - 'var \S+ not in this block'
  - message: 'Cannot find fetch variable'
  - message: 'feed requires dict as its Parameter'
  - message: 'feeded_var_names\[\d+\]: \S+ doesn''t exist in pruned inference program'
  - message:
      - 'should be Variable or str\b'
      - 'The item in fetch_list should be str, variable or optimize_op'
      - 'Wrong type for fetch_list\['
      - 'The fetch_list type only should be list or tuple'
  - message:
      - 'column index of current feeding variable is expected to be less than'
      - 'The number of feed operators should match'
capture:
  - 'fields in data \((?P<fields>\d+)\) does not match len\(feed_list\) \((?P<inputs>\d+)\)'
  - 'var (?P<name>\S+) not in this block'
confidence: medium
cause:
  - >-
    `DataFeeder.feed` takes a list of samples with {inputs} fields each, and found one with {fields}. The reader yields
    other fields than `feed_list` has, or is batched twice or not at all. Or the batch is already a feed dict, so the
    letters of a key were counted.
  - >-
    `{name}` is not a variable of the program that is run. No data layer has that name (it is misspelt, or two layers
    share one), or this is another program: the startup program in place of the main one, or one from an earlier run of
    the cell.
  - >-
    `Executor.run` needs `feed` to be a dict from input names to arrays{'' if 'feed requires dict' in error_message else
    None}. It was given something else, such as a bare array or a list of arrays.
  - >-
    A name in `feeded_var_names` is not an input of the inference model{'' if 'pruned' in error_message else None}. The
    saved outputs do not use it, so Paddle pruned it from the program, or the name is misspelled.
  - >-
    Paddle's static graph feeds and fetches variables by name and position. The reader yields another number of fields
    than `feed_list` has, or a name is not a variable of this program: it is misspelt, was overwritten by a fetched
    result, or belongs to another program or an earlier run of the cell.
fixes:
  - summary: >-
      Make the names in `feed` or `feed_order` match each data layer's `name=`, and run the main program that they were
      built in.
    when: name
  - summary: >-
      Pass `feed` as a dict: `exe.run(feed={{"image": images, "label": labels}})`, or use `feeder.feed(batch)`.
    when: >-
      'feed requires dict' in error_message
  - summary: >-
      Give `fetch_list` a list of the program's variables, and store the results under other names: `loss_value, =
      exe.run(fetch_list=[loss])`. Leave out what `minimize` returned.
    when: "'fetch_list' in error_message or 'Variable or str' in error_message"
  - summary: >-
      Remove that name from `feeded_var_names`: the saved outputs do not depend on it.
    when: "'pruned' in error_message"
  - summary: >-
      Yield one value for each entry of `feed_list`, in order, and wrap the reader in `paddle.batch` once.
  - summary: >-
      If the loader already yields a dict, pass it straight to `exe.run(feed=data)`, with no feeder.
    when: fields
  - summary: >-
      Pass the variables themselves to `fetch_list`, and build them in the program that you run. In a notebook, restart
      the kernel.
  - summary: >-
      Pass `feed` as a dict from input names to arrays, or as `feeder.feed(batch)`.
references:
  - https://github.com/PaddlePaddle/Paddle/blob/v1.8.5/python/paddle/fluid/data_feeder.py
  - https://github.com/PaddlePaddle/PaddleDetection/issues/8786
  - https://github.com/PaddlePaddle/Paddle/issues/18286
examples:
  - says: 'already a feed dict'
    log: |
      AssertionError: The number of fields in data (4) does not match len(feed_list) (3)
  - origin: reproduced
    log: |
      AssertionError: The number of fields in data (1) does not match len(feed_list) (2)
  - log: |
      paddle.fluid.core.EnforceNotMet: Cannot find fetch variable in scope, fetch_var_name is mean_1.tmp_0
  - log: |
      TypeError: feed requires dict as its Parameter. But you passed in <class 'list'>
  - log: |
      ValueError: The feeded_var_names[1]: 'label' doesn't exist in pruned inference program.
  - log: |
      TypeError: [0.52] should be Variable or str
  - says: '`words` is not a variable'
    log: |
      ValueError: var words not in this block
