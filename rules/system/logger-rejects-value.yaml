title: TensorBoard cannot log a value of this type or shape
match:
  message: 'value should be one of int, float, str, bool, or torch\.Tensor|scalar should be 0D|Tensor should contain one element|size of input tensor and input format are different|but numpy array(?:, | or )torch tensor'
confidence: high
cause: >-
  Only the logging call failed. `add_scalar` takes a single scalar, `add_hparams` takes flat numbers and strings, and
  `add_image` takes a single CHW image; this one got a list, dict, None or batch.
fixes:
  - summary: >-
      Log `loss.mean().item()`, convert lists and None among the hyperparameters to `str` or leave them out, and use
      `add_images` or `dataformats=` for other image layouts.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/utils/tensorboard/summary.py
examples:
  - log: |
      ValueError: value should be one of int, float, str, bool, or torch.Tensor
