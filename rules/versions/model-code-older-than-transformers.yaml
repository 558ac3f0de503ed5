title: The model's own code was written for another transformers version
match:
  - type: AttributeError|TypeError|ValueError|IndexError|RuntimeError
    message:
      - 'has no attribute'
      - 'unexpected keyword'
      - 'positional argument'
      - 'values to unpack'
      - 'is not subscriptable'
      - 'has no setter'
      - 'can''t set attribute'
      - 'Boolean value of Tensor with more than one'
      - 'object is not iterable'
    stack: '/transformers_modules/.*\Z'
  - message:
      - 'property ''\w+_token(?:_id)?'' of ''\w+Tokenizer'' object has no setter'
      - 'can''t set attribute ''\w+_token'
  - type: NotImplementedError
    stack: 'transformers/\w+\.py in (?P<method>get_input_embeddings|set_input_embeddings|get_vocab|_add_tokens|save_vocabulary): .*\Z'
  - message: '''(?:InternLM|ChatGLM|Baichuan|MiniCPM|Florence|Phi3V|Deepseek|Moss)\w*'' object has no attribute ''generate'''
confidence: medium
cause:
  - >-
    The model's custom code (`trust_remote_code`) does not implement `{method}`, which transformers calls here. That code
    was written for another transformers version, or your copy of the model's files is out of date.
  - >-
    The failing code was downloaded with the model (`trust_remote_code`), and is incompatible with the installed
    transformers version. It relies on internals, such as the cache and tokenizer classes, that change between releases.
    Usually transformers is too new for it, or your copy of the model's files is out of date.
fixes:
  - summary: >-
      Install the transformers version that the model was made for (`transformers_version` in its config.json). That
      usually means a downgrade; upgrade transformers if yours is older.
    kind: environment
  - summary: >-
      Download the latest model code (`modeling_*.py`, `tokenization_*.py`) from the model's repository, or drop
      `trust_remote_code` if transformers now has this model built in.
    kind: environment
references:
  - https://github.com/huggingface/transformers/blob/main/src/transformers/dynamic_module_utils.py
  - https://github.com/hiyouga/LlamaFactory/issues/237
examples:
  - log: |
      Traceback (most recent call last):
        File "/home/user/.cache/huggingface/modules/transformers_modules/acme/modeling_acme.py", line 410, in forward
          cache_k, cache_v = kv_cache
      ValueError: too many values to unpack (expected 2)
