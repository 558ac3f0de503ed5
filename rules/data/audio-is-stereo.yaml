title: Stereo audio reached code that expects one channel
match:
  - message: 'Invalid shape for monophonic audio'
  - message: 'padding with non-constant padding are supported|Padding size 2 is not supported for 4D|Padding size should be less than.{0,160}, 2\]|[34]D tensors expect [46] values for padding'
    stack: 'mel|stft|spectrogram|audio'
  - message: 'expand\(\S+?\{\[(?:\d{4,}, 2|2, \d{4,})\]\}, size=\[\d{4,}\]\): the number of sizes provided \(1\) must be greater or equal'
  - message: shape '\[1, 1, (?P<samples>\d{4,})\]' is invalid for input of size (?P<count>\d+)
    when: count == 2 * samples
  - message:
      - 'stack expects each tensor to be equal size, but got \[(?:(?P<samples>\d{4,}), 2|[12], (?P<length>\d{4,}))\] at entry \d+ and \[(?:(?P=samples)|(?P=length))\]'
      - 'stack expects each tensor to be equal size, but got \[(?P<samples>\d{4,})\] at entry \d+ and \[(?:(?P=samples), 2|2, (?P=samples))\]'
      - 'stack expects each tensor to be equal size, but got \[[12], (?P<samples>\d{4,})\] at entry \d+ and \[[12], (?P=samples)\]'
confidence: medium
cause: >-
  The waveform has an extra channel dimension. Usually some files are stereo, so they load as (samples, 2) where the
  code expects mono.
fixes:
  - summary: >-
      Convert every file to mono, `ffmpeg -i in.wav -ac 1 out.wav`, and delete cached spectrograms.
    kind: data
  - summary: >-
      Average the channels after loading: `audio.mean(axis=1)` for soundfile and SciPy, `audio.mean(0)` for
      torchaudio.
references:
  - https://github.com/NVIDIA/tacotron2/issues/479
  - https://github.com/librosa/librosa/blob/0.9.2/librosa/util/utils.py
  - https://github.com/jongwook/onsets-and-frames/issues/27
examples:
  - log: 'RuntimeError: shape ''[1, 1, 44100]'' is invalid for input of size 88200'
  - log: |
      librosa.util.exceptions.ParameterError: Invalid shape for monophonic audio: ndim=2, shape=(9000, 2)
  - log: |
      RuntimeError: stack expects each tensor to be equal size, but got [48000, 2] at entry 0 and [48000] at entry 3
  - log: |
      RuntimeError: stack expects each tensor to be equal size, but got [1, 16000] at entry 0 and [2, 16000] at entry 5
  - says: "mono"
    origin: reproduced
    log: |
      RuntimeError: expand(torch.FloatTensor{[2, 8000]}, size=[8000]): the number of sizes provided (1) must be greater or equal to the number of dimensions in the tensor (2)
near_misses:
  - log: |
      RuntimeError: stack expects each tensor to be equal size, but got [1, 16000] at entry 0 and [1, 14200] at entry 5
