title: The {loop} settings must be given together or not at all
match:
  message: '(?P<loop>train|val|test)_dataloader, \w+, and \w+ should be either all None or not None'
capture:
  - 'but got (?P<loader>\w+_dataloader)=None'
confidence: high
cause:
  - >-
    The config has no `{loader}`, but sets other parts of that loop, and mmengine needs all three or none. It was left
    out or set to None, or the config is in the old style from before mmengine, with `data = dict(train=...)`.
  - >-
    mmengine builds each loop from three settings: a dataloader, a loop config, and an evaluator or `optim_wrapper`. In
    this config some of them are set, and the others are missing or None.
fixes:
  - summary: >-
      Define `{loader}`, as the configs of the installed version do. Migrate an old config, or run it with the release
      that it was written for.
    kind: config
  - summary: Add the missing settings to the config, or set all three to None to skip the {loop} loop.
    kind: config
references:
  - https://github.com/open-mmlab/mmengine/blob/main/mmengine/runner/runner.py
examples:
  - says: 'old style'
    log: |
      ValueError: train_dataloader, train_cfg, and optim_wrapper should be either all None or not None, but got train_dataloader=None, train_cfg={'by_epoch': True}
  - log: |
      ValueError: val_dataloader, val_cfg, and val_evaluator should be either all None or not None, but got val_dataloader=None
