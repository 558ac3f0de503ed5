title: A transform is called as in an older Albumentations
match:
  - message: 'validation errors? for InitSchema'
  - {message: 'validation errors? for', stack: 'albumentations/core/validation'}
confidence: medium
cause: Albumentations validates its arguments since version 1.4, and has renamed several. Crops such as `RandomResizedCrop` now take `size=(height, width)` in place of two numbers.
fixes:
  - summary: Pass the field that the error names by keyword, as in `A.RandomResizedCrop(size=(224, 224))`.
  - summary: >-
      Downgrade Albumentations: `pip install "albumentations<1.4"`.
    kind: environment
references: [https://github.com/albumentations-team/albumentations/blob/main/albumentations/core/validation.py]
examples:
  - log: "ValueError: 1 validation error for InitSchema"
