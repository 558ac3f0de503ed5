title: Hydra cannot find the config {name}
match:
  - message:
      - 'Cannot find primary config ''(?P<name>[^'']+)'''
      - 'In ''[^'']+'': Could not (?:find|load) ''(?P<name>(?P<group>[^'']+)/(?P<option>[^''/]+)|[^'']+)'''
      - 'Primary config (?:directory|module) (?:''(?P<name>[^'']+)'' )?not found'
  - type: MissingConfigException
    message: 'Could not load (?P<name>(?P<group>[\w/-]+)/(?P<option>[\w-]+)|[\w-]+)'
capture: 'Available options(?: in ''[^'']+'')?:(?P<choices>.{1,300}?)(?:Config search path|$)'
confidence: high
cause: >-
  No file for `{name}` is on Hydra's search path. Its name is misspelt in the defaults list or on the command
  line, or config_path, which is relative to the script and not to the working folder, points elsewhere.
fixes:
  - summary: Choose `{group}={closest(option, choices)}`.
    set: {key: '{group}', was: '{option}', to: '{closest(option, choices)}'}
  - summary: >-
      Use the name of a YAML file that exists in that group's folder, or correct `config_path` and `--config-name`.
    kind: config
references:
  - https://github.com/facebookresearch/hydra/blob/main/hydra/_internal/defaults_list.py
examples:
  - says: model=resnet
    log: "hydra.errors.MissingConfigException: In 'config': Could not find 'model/resnt'\nAvailable options in 'model':\n\tresnet\n\tvit\n"
  - says: "optim=adamw"
    log: |
      hydra.errors.MissingConfigException: Could not load optim/adamww.
      Available options:
      	adamw
      	sgd
