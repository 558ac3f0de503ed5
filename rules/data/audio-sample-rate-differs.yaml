title: The audio's sample rate does not match the config
match:
  message:
    - 'SR doesn.t match target'
    - '\A(?:16000|22050|24000|44100|48000) (?:vs|!=) (?:16000|22050|24000|44100|48000)\b'
    - 'sampl(?:e|ing)[ _]?rates?\b.{0,60}(?:mismatch|(?:doesn.t|does not|do not|not) match)'
    - 'was trained using a sampling rate of'
    - '(?:mismatch\w*|wrong|incorrect) sampl(?:e|ing)[ _]?rate'
confidence: high
cause: >-
  At least one audio file has another sample rate than the config or the pretrained model expects. The loader does not
  resample.
fixes:
  - summary: >-
      Resample all files to the configured rate, `ffmpeg -i in.wav -ar RATE -ac 1 out.wav`, and delete cached
      spectrograms.
    kind: data
  - summary: >-
      When training from scratch, you can set `sampling_rate` to that of the files instead.
    set: {key: sampling_rate, to: "?", certainty: placeholder}
references:
  - https://github.com/NVIDIA/tacotron2/blob/master/data_utils.py
  - https://github.com/huggingface/transformers/blob/v4.46.3/src/transformers/models/speech_to_text/feature_extraction_speech_to_text.py
examples:
  - log: |
      ValueError: 48000 SR doesn't match target 24000 SR
  - log: |
      AssertionError: 16000 vs 44100
