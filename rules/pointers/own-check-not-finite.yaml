title: The code found NaN or infinite values
match:
  - message:
      - '\b(?:is|are|contains?|has|have|found|got|detected|encountered|became|produced) (?:an? |some |`)?(?:nan|inf|infinite|non-?finite)s?\b'
      - '\b(?:nan|non-?finite)s? (?:values? |loss )?(?:in|found|detected|encountered)\b'
      - '(?:not|must be) finite'
      - 'invalid value encountered in'
      - '(?:出现|存在|包含|为) ?nan'
    unless:
      message: 'unicode string'
  - type: 'AssertionError'
    source:
      - '^assert\b.*(?:isnan|isfinite|isinf)\('
      - '^assert\b[ (]+loss ?== ?loss\b'
confidence: low
cause: >-
  If it happens at once, the input holds missing values or a sample makes the code divide by zero (an empty mask,
  silence, a constant column). If it happens after some steps, training diverged: the learning rate is too high
  or fp16 overflowed.
fixes:
  - summary: >-
      Test the inputs and targets of the failing batch with `isfinite`, and fill or drop the samples that fail.
    kind: data
  - summary: >-
      If the inputs are clean, lower the learning rate, clip the gradients, and use bf16 or float32 in place of
      fp16.
    set:
      setting: learning_rate
      to: '?'
      certainty: placeholder
references:
  - >-
    https://github.com/MIC-DKFZ/nnUNet/blob/HEAD/nnunetv2/experiment_planning/dataset_fingerprint/fingerprint_extractor.py
examples:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          assert not torch.isnan(depth).any()
      AssertionError
  - log: |
      RuntimeError: pitch contour contains NaN
