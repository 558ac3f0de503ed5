# The keywords are rows of tables/history/keywords.yaml. Without a `when`, this weighs less than api-keyword-changed.
title:
  - The argument `{keyword}` needs {pkg} from {added} to before {removed}
  - The installed {pkg} is too new, as {removed} removed the argument `{keyword}`
  - The installed {pkg} is too old, as the argument `{keyword}` came in {added}
match:
  message: '(?:(?P<owner>\w+)\._+init_+|(?P<unnamed>_*init_*)|(?P<owner>\w+))\(\) got an unexpected keyword argument ''(?P<keyword>\w+)'
  lookup:
    table: history/keywords
    key: ['{owner}({keyword})', '{unnamed and called}({keyword})', '{extended and "TrainingArguments"}({keyword})']
  unless:
    - when: "version(added or 0) < version(versions[pkg])[:2] < version(removed or until or 9999)"
    # Projects have a class of this name too, with everyday words for keywords.
    - when: "(owner or called) == 'Trainer' and '_' not in keyword"
reads: called
capture: '(?P<extended>TrainingArguments|\b(?:SFT|DPO|GRPO|KTO|ORPO|CPO|RLOO|Reward)Config)(?:\._+init_+)?\('
confidence: medium
cause:
  - >-
    `{owner or called}` takes `{keyword}` only from {pkg} {added} until {removed} removed it, so the code or its config was
    written for another version than the installed one. That is too new if `pip show {pkg}` prints {removed} or later, and
    too old if it prints less than {added}.
  - >-
    {pkg} {removed} removed or renamed the argument `{keyword}` of `{owner or called}`. The calling code or its config was
    written for an older version, and the installed {pkg} is too new for it.
  - >-
    `{owner or called}` takes `{keyword}` only since {pkg} {added}. The calling code, or the saved config that it loads, was
    written for a newer version than the installed one.
fixes:
  - summary:
      - 'Install a version that takes it: `pip install -U "{pkg}>={added},<{removed or until}"`.'
      - 'Downgrade to a version that takes it: `pip install "{pkg}<{removed}"`.'
      - 'Upgrade it: `pip install -U "{pkg}>={added}"`.'
    kind: environment
  - summary: >-
      To keep your {pkg}, install a release of `{called_from if raised_in == pkg else raised_in}` of the same date, if that
      is the library that passes `{keyword}`.
    kind: environment
    when: (called_from if raised_in == pkg else raised_in) not in ('user', None)
  - summary: To keep your {pkg}, remove `{keyword}` from the call or the config, or rename it to what `inspect.signature` shows for `{owner or called}`.
    set: {key: '{keyword}', remove: true}
references: [https://github.com/python/cpython/blob/3.11/Lib/inspect.py]
examples:
  - says: [too old, 'transformers>=']
    log: "TypeError: SFTConfig.__init__() got an unexpected keyword argument 'torch_empty_cache_steps'"
  - says: [too new, 'trl<0.13']
    log: |
      Traceback (most recent call last):
        File "train.py", line 40, in <module>
          trainer = SFTTrainer(model, chars_per_token=3.6)
      TypeError: __init__() got an unexpected keyword argument 'chars_per_token'
near_misses:
  - log: "TypeError: TileTrainer.__init__() got an unexpected keyword argument 'chars_per_token'"
  - log: "TypeError: Trainer.__init__() got an unexpected keyword argument 'callbacks'"
