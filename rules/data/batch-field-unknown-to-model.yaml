title: The batch holds `{field}`, which this model's `forward` does not accept
match:
  - message: (?:forward|__call__)\(\) got an unexpected keyword argument '(?P<field>labels?|token_type_ids|input_ids|decoder_input_ids|attention_mask|inputs_embeds|pixel_values|images|text|length|idx|offset_mapping|special_tokens_mask|overflow_to_sample_mapping)'
  - message: 'model_kwargs`? are not used by the model: \[''(?P<field>\w+)'
confidence: medium
cause:
  - >-
    `{field}` was passed to `generate()`{'' if 'model_kwargs' in error_message else None}, and it is neither a
    generation option nor an input of this model. The tokenizer or data set adds a field that this architecture does not
    use, the option is misspelt or from another transformers version, or the model class or PEFT `task_type` is wrong.
  - >-
    Every field of the batch is passed to the model as an argument. Either the tokenizer or data set adds `{field}` and
    this architecture has no use for it, or the model class is the wrong one: a bare model with no head, or a PEFT
    `task_type` of another kind.
fixes:
  - summary: >-
      Load a class with a task head, such as `AutoModelForSequenceClassification` or `AutoModelForCausalLM`, and name
      the column `labels`. With PEFT, set the matching `task_type`.
    when: field.startswith('label')
  - summary: >-
      With PEFT, set the `task_type` that fits the model, or leave it out for Whisper and vision models. Use the model
      class and processor that its model card names.
    kind: config
    when: field in ('input_ids', 'decoder_input_ids', 'inputs_embeds', 'attention_mask', 'pixel_values', 'images')
  - summary: Tokenize with `return_token_type_ids=False`.
    when: field == 'token_type_ids'
  - summary: >-
      Remove `{field}` from the batch before the call, or add it to the parameters of your own `forward`.
  - summary: >-
      If the code is unchanged, downgrade or upgrade transformers and peft to the versions that the project pins.
    kind: environment
references:
  - https://github.com/huggingface/transformers/blob/v4.51.3/src/transformers/generation/utils.py
examples:
  - log: 'TypeError: BertModel.forward() got an unexpected keyword argument ''labels'''
  - log: 'ValueError: The following `model_kwargs` are not used by the model: [''token_type_ids'']'
