title:
  - The repository that torch.hub loaded has no model `{model}`
  - The repository that torch.hub loaded needs {packages}
match:
  - message: 'Cannot find callable (?P<model>\S+) in hubconf'
  - type: RuntimeError
    message: '\AMissing dependencies: (?P<packages>\w[\w, -]{0,100}\w)'
confidence: medium
cause:
  - >-
    `torch.hub.load` looks for `{model}` in the repository's hubconf.py, and keeps using the copy that it first
    downloaded. That cached copy is older than the model, or the name is misspelt or belongs to another branch.
  - >-
    The repository's hubconf.py lists {packages} as a dependency, and it is not installed in this environment, or a stale
    cached copy checks for it under the wrong name.
fixes:
  - summary: Install {packages} with pip, in the environment that runs the script.
    kind: environment
  - summary: Pass `force_reload=True` to `torch.hub.load` once, which refreshes the cache in ~/.cache/torch/hub.
  - summary: >-
      List the valid names with `torch.hub.list("owner/repo")`. For your own YOLOv5 weights, the name is `"custom"`, with
      `path=`.
    when: model
references: [https://github.com/pytorch/pytorch/blob/main/torch/hub.py]
examples:
  - {origin: reproduced, says: force_reload, log: 'RuntimeError: Cannot find callable resnet9 in hubconf'}
  - {says: 'Install regex, omegaconf', log: 'RuntimeError: Missing dependencies: regex, omegaconf'}
