title:
  - '`{loader}` is None, because it was never built'
  - The function that loads the data returned None
match:
  - message: 'non-iterable NoneType|''NoneType'' object is not iterable'
    source: '= ?[\w.]*(?:load\w*data|data_?loader|get_?(?:data|loader)|read_\w+|(?:build|make|create|prepare)_\w*(?:data|loader))\w*\(|\bin (?:enumerate\(|tqdm\()*[\w.]*(?:loader|dataset)\b'
  - message: '''NoneType'' (?:has no len|object is not subscriptable)'
    source: 'len\((?:self\.)?(?:data_source|\w*dataset|\w*loader|(?:train|val|test)_?(?:set|data))\)|\b(?:[xy]_(?:train|val|test)|(?:train|val|test)_(?:set|data))\['
capture:
  - '(?:len\(|\bin (?:enumerate\(|tqdm\()*)(?P<loader>[\w.]*loader)\b(?![(.\[])'
confidence: medium
cause:
  - >-
    The code uses `{loader}` although no loader was made for that split. Usually the options skip it (an evaluation-only or test
    mode, or no validation data given), and this line runs regardless. Otherwise the function that builds it returned nothing,
    because the data path is wrong or it does not know the data set's name.
  - >-
    The data was never loaded. Such functions often print a message and return nothing when the data path is wrong, the
    numbers of files do not match (such as images and camera poses), or the data set name or split is not one that they
    support.
fixes:
  - summary: >-
      Give the data for that split, or skip the step with `if {loader} is not None:`. To evaluate only, use the project's
      evaluation script if it has one.
  - summary: >-
      Read the lines printed just above the traceback, then correct the data path and lay the files out as the README
      shows.
    set: {setting: data_path, to: /path/to/your/data, certainty: placeholder}
  - summary: >-
      Use a data set name that the loading function knows, or add a branch that returns yours. If a split is optional,
      give one or turn that evaluation off.
    kind: config
references:
  - https://github.com/tiangexiang/BiO-Net/issues/8
  - https://github.com/yenchenlin/nerf-pytorch/blob/master/load_llff.py
examples:
  - log: |
      Traceback (most recent call last):
        File "run.py", line 138, in main
          train_loader, val_loader = get_loaders(args)
      TypeError: cannot unpack non-iterable NoneType object
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/torch/utils/data/sampler.py", line 26, in num_samples
          return len(self.data_source)
      TypeError: object of type 'NoneType' has no len()
  - says: 'evaluation-only'
    log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          steps = len(train_loader)
      TypeError: object of type 'NoneType' has no len()
