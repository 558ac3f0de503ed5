title: The model folder is missing its weights or its config
match:
  - message:
      - 'Error no file named \S+.{0,200} found in directory'
      - 'does not appear to have a file named (?:config\.json|pytorch_model|model\.safetensors)'
      - 'Can''t find ''?adapter_config\.json''? at'
      - 'Should have a `?model_type`? key in its config\.json'
  - message: '\Afile \S{1,300}[/\\]config\.json not found'
capture:
  - '(?P<config>config\.json)(?: not found|\. Checkout)|named (?P<config>config\.json)'
confidence: medium
cause:
  - >-
    `from_pretrained` found no {config} in that folder, and the Auto classes need it to choose a model or tokenizer. The
    path is wrong or a parent folder, or only the tokenizer, a LoRA adapter or bare weights (`torch.save`, DeepSpeed
    shards) were saved there, or the download is incomplete.
  - >-
    `from_pretrained` needs a complete model folder, with config.json and the weights side by side. This path is a
    parent folder, an incomplete download, a LoRA adapter without its base model, or a training checkpoint that was not
    written by `save_pretrained` (`torch.save`, DeepSpeed shards, or only one component of a pipeline).
fixes:
  - summary: >-
      Point at the folder that holds the files, such as `output_dir/checkpoint-500`, or download the missing ones.
    set: {setting: pretrained, to: "?", certainty: placeholder}
  - summary: >-
      Save the config beside the files: `model.config.save_pretrained(folder)`, or copy {config} from the base model.
    when: config
  - summary: For an adapter, load the base model and then `PeftModel.from_pretrained(base, path)`.
  - summary: >-
      A training checkpoint holds only the trained part. Convert DeepSpeed's with its `zero_to_fp32.py`, and put the
      result, or a trained `unet` folder, into a copy of the base model.
    kind: data
references:
  - https://github.com/huggingface/transformers/blob/main/src/transformers/modeling_utils.py
  - https://github.com/huggingface/peft/blob/main/src/peft/config.py
  - https://github.com/indu1ge/DepthMaster/issues/11
examples:
  - log: |
      OSError: Error no file named model.safetensors, or pytorch_model.bin, found in directory out.
  - says: 'only the tokenizer'
    log: |
      OSError: file out/tokenizer/config.json not found
