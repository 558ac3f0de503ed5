title:
  - A sample has {length} tokens, and the limit is {limit}
  - A text is longer than the limit of {limit} tokens
match:
  - message:
      - Labels' sequence length (?P<length>\d+) cannot exceed the maximum allowed length of (?P<limit>\d+)
      - sequence_length=(?P<length>\d+) is larger than max_length=(?P<limit>\d+)
      - Prompt length (?P<length>\d+) is longer than (?P<limit>\d+)
      - prompt \((?:total )?length (?P<length>\d+)\) is (?:longer than the maximum model length|too long to fit into the model \(context length) (?:of )?(?P<limit>\d+)
      - max_token_len must be greater than the sequence length\. Got max_token_len=(?P<limit>\d+) and max_seq_len=(?:tensor\()?(?P<length>\d+)
  - message: '\AInput .{1,2000} is too long for context length (?P<limit>\d+)'
confidence: high
cause: >-
  A prompt or transcript is longer than the maximum sequence length (context length) of {limit} tokens, and this code
  raises an error instead of truncating it. Chat templates and image tokens count towards the length.
fixes:
  - summary: Call `clip.tokenize(texts, truncate=True)`.
    when: not length
  - summary: >-
      Raise the limit to at least {length}: `data.max_prompt_length` or `ppo_max_token_len_per_gpu` in verl,
      `max_model_len` in vLLM.
    kind: config
    when: '''Labels'' not in error_message'
  - summary: >-
      Filter out or truncate the samples above {limit} tokens (in verl, `data.filter_overlong_prompts=True`). For
      images and video, lower the resolution (`max_pixels`) or the number of frames.
    kind: data
references:
  - https://github.com/huggingface/transformers/blob/v4.51.3/src/transformers/models/whisper/modeling_whisper.py
  - https://github.com/verl-project/verl/blob/main/verl/utils/torch_functional.py
examples:
  - log: 'NotImplementedError: sequence_length=731 is larger than max_length=512'
  - log: 'ValueError: Labels'' sequence length 460 cannot exceed the maximum allowed length of 448 tokens.'
  - says: truncate=True
    log: |
      RuntimeError: Input a long caption of a harbour is too long for context length 77
near_misses:
  - log: |
      ValueError: Input length of input_ids is 212, but `max_length` is set to 20. This can lead to unexpected behavior.
