# The names are rows of tables/transformers-attributes.yaml.
title: "`{name}` belongs to another version of transformers"
match:
  message: '(?P<owner>(?-i:_?[A-Z])\w*)''?(?: object)? has no attribute ''?(?P<name>\w+)'
  lookup: {table: transformers-attributes, key: '{name}'}
  unless:
    - message: '(?:NoneType|Namespace|Dict|DataParallel|Engine|Tensor|ValueHead)'''
    - lookup: {table: api-changes, key: ['{owner}.{name}', '*.{name}']}
confidence: medium
cause:
  - >-
    transformers 5 sets `{name if name == 'all_tied_weights_keys' else None}` in `post_init()`, which `{owner}` has not
    called. The model's code, often custom code from the Hub, was written for an older transformers than the one installed.
  - >-
    `{name}` was part of transformers' `{base}` until version {removed} removed it. The code that uses it, in the project,
    the model's own files or another library, was written for an older transformers than the one installed.
  - >-
    `{name}` comes from transformers' `{base}`, but only in some versions. The installed transformers is older or newer
    than the one that `{owner}` and its caller were written for, or the object was pickled under another version.
fixes:
  - summary: Call `self.post_init()` at the end of `{owner}.__init__`, or downgrade with `pip install "transformers<5"`.
    when: name == 'all_tied_weights_keys'
  - summary:
      - Downgrade transformers to the version that the project pins, or else `pip install "transformers<{removed}"`.
      - >-
        Install the transformers version that the project pins or the model's config.json names. Old code usually needs a
        downgrade; a recent trl, peft or trainer needs an upgrade.
    kind: environment
  - summary: Update the project, the model's own .py files, or the library that uses `{name}`, to a release made for your transformers.
    kind: environment
  - summary: If `{owner}` is your class, derive it from transformers' `{base}` and call `super().__init__()` before using it.
    when: not removed
references:
  - https://github.com/huggingface/transformers/blob/v4.34.1/src/transformers/models/llama/modeling_llama.py
  - https://github.com/ShawnHuang497/MedPLIB/issues/2
examples:
  - says: transformers<4.35
    log: "AttributeError: 'CaptionTrainer' object has no attribute 'do_grad_scaling'"
  - says: PreTrainedModel
    log: "AttributeError: 'TileModel' object has no attribute '_tied_weights_keys'"
  - says: [transformers 5 sets, self.post_init()]
    log: "AttributeError: 'TileModel' object has no attribute 'all_tied_weights_keys'"
near_misses:
  - log: "AttributeError: 'DistributedDataParallel' object has no attribute 'gradient_checkpointing_enable'"
