title: The model's number of input features does not match the data's columns
match:
  - message:
      - 'to have (?P<want>\d+) channels?, but got (?P<got>\d+)'
      - 'size of tensor a \((?P<got>\d+)\) must match the size of tensor b \((?P<want>\d+)\) at non-singleton dimension 2'
    stack: 'self\.tokenConv\(|RevIN\.py|StandardNorm\.py|self\.affine_weight'
    when: want != got
confidence: medium
cause: >-
  The forecaster is built for {want} input variables, and the series has {got}. `enc_in`, `dec_in` and `c_out` are not
  read from the file: they default to the 7 columns of the ETT data sets.
fixes:
  - summary: >-
      Set `--enc_in` and `--dec_in` to {got}, and `--c_out` to {got} with `--features M`, or to 1 with `S` or `MS`.
    set: {key: enc_in, was: '{want}', to: '{got}', certainty: placeholder}
  - summary: Keep only the time column and the numeric variables in the file.
    kind: data
references:
  - https://github.com/thuml/Time-Series-Library/blob/main/layers/Embed.py
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/ExpandUtils.cpp
examples:
  - log: |
      Traceback (most recent call last):
        File "layers/Embed.py", line 208, in forward
          x = self.tokenConv(x.permute(0, 2, 1)).transpose(1, 2)
      RuntimeError: Given groups=1, weight of size [128, 7, 3], expected input[16, 11, 50] to have 7 channels, but got 11 channels instead
