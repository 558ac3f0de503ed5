title: This `{owner}` has no `{name}`
match:
  message: '(?<![\w.])(?P<owner>[\w.]{0,80}?(?P<ending>(?-i:[A-Z][a-z]+|[123][dD]|[A-Z]{2,}))?\d{0,3})'' object has no attribute ''(?P<name>\w+)'
  lookup:
    table: mix-ups
    key: ['{owner}.{name}', '{kind}.{name}']
  also:
    lookup: {table: class-kinds, key: ['{owner}', '*{ending}', '*']}
  unless:
    - when: "'self.' + name in user_source"
    - message: 'NoneType|DataParallel''|DeepSpeed|(?:LM|LMHeadModel)'' object has no attribute ''score'
confidence: medium
cause: '{reason}'
fixes:
  - summary: '{remedy}'
  - summary: '{other}'
  - summary: >-
      If you have not changed the code, update the project, and upgrade or downgrade {likely_library or 'its libraries'}
      to the version in its requirements.
    kind: environment
references:
  - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/modules/module.py
  - https://github.com/pytorch/vision/blob/v0.20.1/torchvision/datasets/folder.py
examples:
  - says: load_weights
    origin: reproduced
    log: "AttributeError: 'Sequential' object has no attribute 'load'"
  - says: dataset.samples
    log: "AttributeError: 'ImageFolder' object has no attribute 'data'"
  - says: native `tf.train` optimizer
    log: "AttributeError: 'TFOptimizer' object has no attribute 'learning_rate'"
  - says: "Keras 3"
    origin: reproduced
    log: |
      AttributeError: 'KerasTensor' object has no attribute 'get_shape'
  - says: 'symbolic placeholder'
    origin: reproduced
    log: |
      AttributeError: 'KerasTensor' object has no attribute 'numpy'
