title: The model or data set was not found locally or on the Hugging Face Hub
match:
  message:
    - '(?P<name>\S{1,200}) is not a local folder and is not a valid model identifier'
    - 'Dataset ''(?P<name>[^'']+)'' doesn''t exist on the Hub'
    - 'Repository Not Found for url'
    - 'is not a valid git identifier'
    - 'Model name ''(?P<name>[^'']+)'' was (?P<listed>not found in)'
confidence: medium
cause: >-
  {'`' + name + '`' if name else 'The name'} does not exist as a path from the working directory, so it was looked up on
  the Hugging Face Hub, where it was not found either. The local path or repository id is wrong, or the repository is
  private and you are not logged in.{' This wording comes from an old transformers release, which may also predate the model, or fail to download it.' if listed else ''}
fixes:
  - summary: Give the absolute path of the downloaded model's folder, or the exact `owner/name` id.
    kind: config
  - summary: Upgrade transformers, or download the model's files, the vocabulary included, into one folder and pass that.
    kind: environment
    when: listed
  - summary: For a private repository, log in with `hf auth login` or set `HF_TOKEN`.
    kind: environment
references: [https://github.com/huggingface/transformers/blob/main/src/transformers/utils/hub.py]
examples:
  - log: "OSError: acme/tiny-lm is not a local folder and is not a valid model identifier listed on 'https://huggingface.co/models'"
