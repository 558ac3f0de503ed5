title:
  - The checkpoint or config has no `{saved}` entry
  - The config has no `{setting}` entry
  - The data or its config has no `{split}` split
  - '`{capitals}` is not set in the environment or the config'
  - The weights have no layer called `{layer}`
  - An option that selects a table entry is {unset}
  - A dictionary has no key {key}
match:
  type: KeyError
capture:
  - '\A(?P<key>u?''[^'']{0,80}''|-?\d+\b|\S{1,80})'
  # The key's name tells what kind of dictionary lacks it.
  - '\A(?:u?[''"](?P<saved>model|net|network|optim(?:izer)?\w{0,6}|(?:start_)?epoch|iter(?:ation)?|(?:global_)?step|(?:lr_)?scheduler|scaler|amp|args|generator|discriminator|\w+_ema|best_\w+|\w+_state(?:_dict)?|meta|arch)[''"])?'
  - '\A(?:u?[''"](?P<setting>lr\d?|nc|seed|device|epochs|dropout|momentum|(?:use|num|max|min|n|with|enable)_\w+|\w+_(?:size|rate|dir|root|steps|epochs|decay|dim|freq|interval|ratio|lr|config|cfg|params))[''"])?'
  - '\A(?:u?[''"](?P<split>train|val|valid|validation|test|dev)[''"])?'
  - '\A(?:[''"](?P<capitals>(?-i:[A-Z]+(?:_[A-Z\d]+)+))[''"])?'
  - '\A(?:u?[''"](?P<layer>(?:conv|fc|bn|res|layer|block|stage)\d[\w./]*|[\w./]+[./](?:weights?|bias(?:es)?|kernel|gamma|beta)(?::0)?)[''"])?'
  - '\A(?P<unset>None\b)?'
confidence: low
cause:
  - >-
    The code reads `{saved}`, which is usually part of a saved training state. The file that was loaded holds only weights,
    or was saved by another script, stage or version under other names. If the dictionary is the config, it is one for
    another script or version.
  - >-
    The code reads `{setting}` from its settings, and they do not define it. The config, or the options saved with a
    checkpoint or data set, is older than the code or meant for another model, or the key is misspelt or indented under
    another section.
  - >-
    The code asks for `{split}`, and the data set, its split file or its config does not define that. The split has another
    name here (`val`, `valid`, `validation`), was never created, or the config is a model's where a data set's is needed.
  - >-
    A name like `{capitals}` is usually an environment variable that the launch script or README sets. Otherwise it is a
    key that this config lacks, or a label that is missing from the class list.
  - >-
    The code looks up `{layer}` by name, and the weights or the model name their layers differently. The pretrained file is
    for another backbone or framework, or its keys carry a prefix such as `module.`.
  - >-
    The key is {unset}: the option that names the model, data set or mode was not given and has no default, or a label or
    special token is missing.
  - >-
    {'`' + user_source + '` needs the key' if user_source else 'The code needs the key'} {key}, which is missing. Most
    often your data or config is in a different format from the one that the code expects: a column, field or label is missing or
    has another name, or a preprocessed file is out of date. Otherwise the config or checkpoint was saved by a different
    version, {'the installed ' + likely_library if likely_library not in (None, 'torch', 'paddle', 'pandas', 'numpy',
    'h5py', 'datasets') else 'a library'} is too old or too new, or the project has a bug.
fixes:
  - summary: >-
      Load released weights through the pretrained option{' (`pretrained_model` or `pretrain_weights`)' if
      likely_framework == 'Paddle' else ''}, and resume only from a checkpoint that this script saved.
      `torch.load(path).keys()` shows what the file holds; if it is a bare state dict, pass it directly to
      `load_state_dict`.
    kind: config
    when: saved
  - summary: Add `{setting or saved}` to the config, copying it from an example config of this version of the code.
    set: {key: '{setting or saved}', to: '?', certainty: placeholder}
  - summary: Add a `{split}` entry or create that split, or ask for the name that the data has.
    kind: data
  - summary: Start the run with the project's launch script, or `export {capitals}=...` first. If it is a config key, add it.
    kind: environment
  - summary: Use the weights file that the README names for this backbone, or rename its keys to match `{layer}`.
    kind: data
  - summary: Pass the option that is {unset}, as the README's example command does.
    kind: config
  - summary: >-
      Print the dictionary's `.keys()` and use the key that it has, or compare them with the project's sample data. Add the
      {key} column, field or label to your data, class list or config, or rename yours to match.
    when: not (saved or setting or split or layer or unset)
  - summary: >-
      Delete the cached files of earlier runs, and regenerate them by running this version's preprocessing on the
      complete data set.
    kind: data
    when: not (saved or layer or unset or capitals)
  - summary: >-
      If you changed nothing, update the project to its latest code, and use the matching versions of its config,
      weights and libraries.
    kind: environment
references:
  - https://docs.python.org/3/library/exceptions.html#KeyError
  - https://github.com/ashawkey/torch-ngp/issues/15
  - https://github.com/RLHF-V/RLAIF-V/issues/7
examples:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 39, in main
          value = table[name]
      KeyError: 'stem'
  - says: "resume only from a checkpoint"
    log: |
      KeyError: 'optimizer'
  - says: "Add `warmup_steps` to the config"
    log: |
      KeyError: 'warmup_steps'
  - says: "no `val` split"
    log: |
      KeyError: 'val'
  - says: "export SCENE_ROOT"
    log: |
      KeyError: 'SCENE_ROOT'
  - says: "no layer called `conv3_2`"
    log: |
      KeyError: 'conv3_2'
  - says: "was not given"
    log: |
      KeyError: None
  - says: 'Add `warmup_steps` to the config'
    log: |
      KeyError: "warmup_steps"
