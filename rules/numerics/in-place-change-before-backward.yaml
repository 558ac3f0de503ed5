title: An in-place operation modified a tensor that the backward pass needs
match:
  message:
    - 'variables needed for gradient computation has been modified by an inplace operation'
    - 'used in gradient computation has been modified by an inplace operation'
    - 'is a view and (?:is being|its base or another view of its base has been) modified inplace'
    - 'A view was created in no_grad mode and'
    - 'needed for gradient computation has been modified\W*\Z'
capture: 'which is output \d+ of (?P<op>\w+?)(?:Backward\d*)?,'
confidence: medium
cause:
  - >-
    The output of {op} was overwritten after the forward pass saved it for the gradient. `+=`, `x[i] = ...`, `ReLU(inplace=True)`
    and methods that end in an underscore all do that.
  - >-
    The code modifies in place a view of another tensor, such as an output of `split`, `chunk` or `unbind`, or an input
    that `DataParallel` scattered. Newer PyTorch versions forbid this, so code that ran on an older one can fail
    here.{'' if 'view' in error_message else None}
  - >-
    A tensor was overwritten after the forward pass saved it for the gradient. `+=`, `x[i] = ...` and `ReLU(inplace=True)`
    do that, and so does an optimizer step between two backward passes.
fixes:
  - summary: 'Write the step out of place: `x = x + y`, `inplace=False`, or `.clone()` before assigning into it.'
    set: {key: inplace, was: true, to: false}
  - summary: >-
      Run all backward passes before any `optimizer.step()`. `torch.autograd.set_detect_anomaly(True)` shows the
      forward line.
  - summary: >-
      For unchanged older code, downgrade PyTorch to the version in the project's requirements; newer versions detect
      more in-place changes.
    kind: environment
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/autograd/saved_variable.cpp
  - https://github.com/riannevdberg/sylvester-flows/issues/1
  - https://github.com/Jakaria08/EESRGAN/issues/25
examples:
  - says: Sigmoid
    origin: reproduced
    log: |
      RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [3, 4]], which is output 0 of Sigmoid, is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).
  - origin: reproduced
    log: |
      RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is 1 but the expected version is 0. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation.
        [Hint: Expected tensor_version == wrapper_version_snapshot, but received tensor_version:1 != wrapper_version_snapshot:0.] (at /paddle/paddle/fluid/eager/tensor_wrapper.h:268)
  - log: |
      RuntimeError: A view was created in no_grad mode and is being modified inplace with grad mode enabled.
  - log: |
      RuntimeError: one of the variables needed for gradient computation has been modified
near_misses:
  - log: |
      RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.cuda.FloatTensor [256, 4]], which is output 0 of TBackward, is at version 3; expected version 2 instead.
