title:
  - '`{basename(path)}` does not exist at the path that the code uses'
  - A file or folder does not exist where the code looks for it
match:
  - message:
      - 'No such file or directory'
      - 'The system cannot find the (?:path|file) specified'
      - '系统找不到指定的(?:路径|文件)|没有那个文件或目录'
      - '\AFile (?:b?''[^'']{1,300}''|\S{1,300}) does not exist'
      - 'No such file: '''
      - 'Unable to find ''[^'']+'''
      - 'Failed to find any matching files for'
    unless:
      message: '\.so(?:\.\d+)*: cannot open shared|fatal error: \S+\.h|\.(?:cu|cuh|h|hpp): No such|Failed to find any matching files|specified: '''''
  - type: 'FileNotFoundError|NotADirectoryError'
  - type: 'AssertionError|ValueError|Exception|RuntimeError|OSError|IOError'
    message: '(?:(?:\b|_)(?:file|path|dir|directory|folder)|[/\\]\S+|\.(?:txt|json|ya?ml|csv))\W.{0,200}?(?:not exist|doesn.t exist|not found(?! in \w+\b(?![/\\:]))|not a valid (?:dir|file|path))'
    unless:
      message: '\.so\b|\.dll\b|kernel|operator|registry|module|nvcc|huggingface|signature not found|\bkey\b'
  - type: 'AssertionError|ValueError|Exception|RuntimeError|OSError|IOError'
    message:
      - '(?P<path>[^\s''"]*[/\\][^\s''"]+)[''"]? is not an? (?:directory|file|folder)\b'
      - '(?:can.?t|cannot|could ?n.?t|could not) find (?:the )?(?:data\w*|annotation|label|list|config)s? (?:file|dir\w*|folder|path):? [''"]?(?P<path>[^\s''"]*[/\\][^\s''"]+)'
  - message: 'There is no directory named'
  - type: AssertionError
    message: '\A(?P<path>(?:[a-z]:|\.{0,2})[/\\][\w./\\-]{4,300})\Z'
capture:
  # What the path looks like often tells why it is missing.
  - '(?:No such file(?: or directory)?|Unable to find|specified|指定的路径。|指定的文件。|没有那个文件或目录|Not a directory|name =):? ?[bu]?[''"](?P<path>[^''"]+)[''"]'
  - '(?<![^\s''"(])(?P<path>[^\s;''"()]*[/\\.][^\s;''"()]+)[''")]?(?:; No such| : The system| not found| does not exist| is not a valid dir)'
  - '(?:not exist|not found): [''"]?(?P<path>[^\s''"]*[/\\][^\s''"]+)'
  - '[''"](?P<relative>(?![a-z]:|[/\\~])[^''"\s]+)[''"]\W*\Z'
  - 'directory: u?''(?P<letter>[a-z./\[])''\Z'
  - 'directory: (?P<padded>"''[^"]*''"|''[^'']*[^\s''] +''|'' +[^\s''][^'']*'')'
  - '[/''"](?P<doubled>(?:[\w.-]{2,40}/){2,5})(?:\./)?(?P=doubled)'
  - '(?P<drive>/content/g?drive)/'
  - 'Not a directory: [''"](?P<archive>[^''"]*\.(?:zip|tar|tgz|gz|rar|7z))[/\\]'
  - 'Module ''(?P<metric>[\w/.-]+)'' doesn.t exist on the Hugging Face Hub'
  - '[/\\''](?P<exported>__model__)'''
  - 'Model path (?P<paddle_weights>\S+) does not exist'
  - '(?<![\w.:-])(?P<weights>(?:pytorch_|adapter_)model\.bin|\w*projector\.bin|[\w.-]+\.(?:pth(?:\.tar)?|pt|ckpt|pdparams|safetensors|weights|caffemodel))(?:[''";\s]|\Z)'
  - '(?P<generated>[\w.-]+\.(?:pkl|pickle|npy|npz|h5|hdf5|lmdb|cache|tfrecords?|record|scp|ark))(?:[''";\s]|\Z)'
  - '[/\\](?P<dated>[\w.-]+:[\w.:-]+\.(?:pth|pt|ckpt|h5|pdparams))'''
  - 'directory: ''[^'']{0,200}?(?:site|dist)-packages[/\\]+(?P<package>\w+)[/\\]'
  - '(?P<inherited>\b_cfg_dict, _cfg_text[\w, ]{0,20} = Config\._file2dict|_load_config_with_base\(base_)'
confidence: medium
cause:
  - >-
    `{archive}` is an archive file, and the code uses it as a folder. It has not been extracted, or the path still names
    the archive instead of the extracted folder.
  - >-
    `evaluate.load` downloads the script of the metric `{metric}` from the Hugging Face Hub, and found it neither there
    nor locally. Usually the machine is offline or cannot reach the Hub; otherwise the metric's name is misspelt.
  - >-
    `{exported}`, the graph file of a Paddle inference model, is not in that folder. The folder holds training weights
    that were never exported, or a model saved under another file name such as `.pdmodel`, or the path is wrong.
  - >-
    The name `{dated}` holds a time or a score, so the file is probably being saved. Its folder does not exist, or the file
    system does not allow the `:` in it.
  - >-
    The path `{letter}` is one character long. A single string was probably given where the code loops over a list of
    files.
  - >-
    The path {padded} does not exist because stray quotes or spaces have become part of the name. Windows' cmd keeps
    single quotes, and list files keep the spaces round a name.
  - >-
    The path has `{doubled}` in it twice, so it does not exist. The code joins a data root with a name that already
    includes that root.
  - >-
    The config inherits through `_base_` from `{inherited and basename(path)}`, which does not exist. Base paths are
    relative to the config that names them, so they break when it is copied to another folder, or when the repository
    leaves that file out.
  - >-
    `{basename(path)}` is missing from the installed package `{package}`. Its pip release leaves out data and config
    files that the repository has, or a relative path was resolved against the package instead of your project.
  - >-
    `{weights}` does not exist at that path. Pretrained weights and checkpoints are usually not included in a repository
    and must be downloaded separately, or are written by an earlier training or preprocessing step that failed or has
    not been run yet. Otherwise the path is relative to another working directory, or is still the author's own.
  - >-
    `{generated}` does not exist at that path. Such a file usually comes from an earlier preprocessing step or a
    separate download, and that step was skipped, failed or wrote elsewhere. Otherwise the path is wrong for this
    machine or working directory or, if the file is being written, its output folder does not exist.
  - >-
    Paddle found no weights at `{paddle_weights}`. They have not been downloaded or saved there, or the path has the
    wrong extension: some Paddle loaders need the `.pdparams` suffix and others add it themselves.
  - >-
    The path is on Google Drive, and does not exist in this Colab session. Drive is not mounted at `{drive}` (each new
    session must mount it again), or the path is misspelt, or the file has not been uploaded or generated there.
  - >-
    `{relative}` is a relative path, so it is looked up from the working directory, and it does not exist there. The run
    was started from another folder, the name is wrong (a typo or a missing extension), or the file has not been
    downloaded, unpacked or generated yet: a preprocessing step may have been skipped or stopped partway.
  - >-
    `{path}` does not exist on this machine. The path in the config, code or annotation file is wrong (a typo, a missing
    slash or extension, another folder layout or still the author's own), or the data has not been downloaded, mounted
    or generated by the preparation step.
  - >-
    A path in the config, command or code does not exist. It is misspelt, relative to another working directory or still
    the author's own, or the data has not been downloaded or prepared there.
fixes:
  - summary: Extract `{archive}` (with `unzip` or `tar -xf`), and point the path at the extracted folder.
    kind: data
    when: archive is not None
  - summary: >-
      Copy the metric's folder from the huggingface/evaluate repository and pass its local path to `evaluate.load`, or
      give the machine access to the Hub (`HTTPS_PROXY`, or a mirror in `HF_ENDPOINT`).
    kind: environment
    when: metric is not None
  - summary: >-
      Export the model with the project's export script or `save_inference_model`, and load that folder. If its files
      have other names, pass `model_filename` and `params_filename`.
    when: exported is not None
  - summary: Create the output folder before saving, and leave `:` out of the file name.
    when: dated is not None
  - summary: >-
      Give the files as a list, such as `["train.txt"]`.
    kind: config
    when: letter is not None
  - summary: >-
      Use double quotes or none in Windows' cmd, and `.strip()` names that are read from a file.
    when: padded is not None
  - summary: >-
      Give the file's name relative to the data root, without `{doubled}`.
    kind: config
    when: doubled is not None
  - summary: >-
      Mount Google Drive in this Colab session, `drive.mount("{drive}")`, and copy the path from the file browser.
    kind: environment
    when: drive is not None
  - summary: >-
      Install `{package}` from a clone of its repository with `pip install -e .`, or copy the missing file from there.
    kind: environment
    when: package
  - summary: >-
      Correct the `_base_` path in the config, or copy the missing base file from the library's `configs` folder to that
      place.
    kind: config
    when: inherited
  - summary:
      - 'Correct the path: replace `{path}` with the absolute path of where it really is.'
      - 'Correct the path: give the absolute path of where the file or folder really is.'
    set: {was: "{path}", to: /the/real/path, certainty: placeholder}
  - summary: >-
      Download `{weights}` from the link in the project's README, and put it at that path. If training writes it, run
      the training script first.
    kind: data
    when: weights is not None
  - summary: >-
      Run the project's preprocessing script that creates `{generated}` (search the repository for that name), with the
      same data root, and read its output for errors. If it is an output file, create its folder first.
    kind: data
    when: generated is not None
  - summary: Run the command from the project's root folder, so that relative paths resolve.
    kind: environment
    when: path is None or relative is not None
  - summary: >-
      If the file is generated or downloaded, run the project's data preparation script first to create it, and keep the
      folder layout that its README shows. If it is an output file, create its folder first (`os.makedirs`).
    kind: data
    when: weights is None and generated is None
  - summary: >-
      For weights, try the path with and without its extension (`.pdparams`, `.pth`): some loaders add it and some do
      not.
    kind: config
    when: '''Model p'' in error_message'
references:
  - https://docs.python.org/3/library/exceptions.html#FileNotFoundError
examples:
  - says: has not been extracted
    log: "NotADirectoryError: [Errno 20] Not a directory: 'sets/birds.tar/val'"
  - says: Drive is not mounted
    log: "FileNotFoundError: [Errno 2] No such file or directory: '/content/drive/MyDrive/birds/labels.csv'"
  - says: never exported
    log: "FileNotFoundError: [Errno 2] No such file or directory: 'output/best/__model__'"
  - says: cannot reach the Hub
    log: >-
      FileNotFoundError: Couldn't find a module script at /home/user/project/rouge/rouge.py. Module 'rouge' doesn't exist
      on the Hugging Face Hub either.
  - says: preprocessing script that creates `wav.scp`
    log: |
      FileNotFoundError: [Errno 2] No such file or directory: 'sets/birds/wav.scp'
  - says: '`sets/birds/` in it twice'
    log: |
      FileNotFoundError: [Errno 2] No such file or directory: 'sets/birds/sets/birds/train.txt'
  - says: relative path
    log: |
      Traceback (most recent call last):
        File "train.py", line 51, in main
          names = open(args.names).read()
      FileNotFoundError: [Errno 2] No such file or directory: 'data/birds/train.txt'
  - log: |
      AssertionError: Annotation file /mnt/sets/birds/val.json does not exist
  - says: /mnt/sets/label_map.pbtxt
    log: |
      tensorflow.python.framework.errors_impl.NotFoundError: /mnt/sets/label_map.pbtxt; No such file or directory
  - says: nope.json
    origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          x = D.load_dataset('json', data_files='nope.json')
      FileNotFoundError: Unable to find '/home/user/project/nope.json'
  - says: '`/mnt/sets/birds`'
    log: |
      AssertionError: Path does not exist: /mnt/sets/birds
  - log: |
      Exception: Can't find annotation file sets/birds/val.json
  - log: |
      ValueError: There is no directory named 'output/freeze'
  - log: |
      AssertionError: /home/user/project/frames/clip3/0001.jpg
  - says: "being saved"
    log: |
      FileNotFoundError: [Errno 2] No such file or directory: 'out/net_acc:0.91.pth'
  - says: 'inherits through `_base_`'
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.8/site-packages/mmcv/utils/config.py", line 248, in _file2dict
          _cfg_dict, _cfg_text = Config._file2dict(osp.join(cfg_dir, f))
      FileNotFoundError: file "/home/user/project/configs/../_base_/birds.py" does not exist
  - says: 'installed package `birdnet`'
    log: |
      FileNotFoundError: [Errno 2] No such file or directory: '/home/user/venv/lib/python3.10/site-packages/birdnet/assets/names.txt'
near_misses:
  - log: |
      ValueError: profile name not found
