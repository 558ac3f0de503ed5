title: The model path is neither a usable local folder nor a Hub id
match:
  message:
    - 'Repo id must be in the form ''repo_name'' or ''namespace/repo_name''(?:: ''(?P<path>[^'']*))?'
    - 'Repo id must use alphanumeric chars(?:.{0,200}: ''(?P<path>[^'']+)'')?'
    - 'Incorrect path_or_model_id: ''(?P<path>[^'']*)'
    - '(?P<loader>\w+)\.from_pretrained\(\) with the path to a single file or url is not supported'
confidence: high
cause:
  - >-
    The path given to `{loader}` is a single file, such as a .safetensors checkpoint or a vocabulary, or a URL. It needs
    the folder that holds all the tokenizer files, or a Hub id.
  - >-
    {'`' + path + '`' if path else 'The model path'} was not found as a local model, so it was treated as a Hugging Face
    repository id, and is not a valid one. Usually the folder does not exist: the path is wrong, relative to another
    working directory, or not mounted on this node. Otherwise it lacks the config file, or the value is a file, a URL or a
    model object.
fixes:
  - summary: Correct the model path to the absolute path of the folder that holds config.json (download the model there first), or to a Hub id of the form `owner/name`.
    set: {was: "{path}", to: /path/to/model, certainty: placeholder}
references: [https://github.com/huggingface/huggingface_hub/blob/main/src/huggingface_hub/utils/_validators.py]
examples:
  - says: /models/tiny-lm/base
    log: "huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/tiny-lm/base'. Use `repo_type` argument if needed."
  - says: "is a single file"
    log: |
      ValueError: Calling T5Tokenizer.from_pretrained() with the path to a single file or url is not supported for this tokenizer.
