title: An integer tensor goes into an operation that needs floats
match:
  - message:
      - '" not implemented for .(?:Long|Int|Byte|Bool|Char|Short)\b'
      - 'not supported on (?:CPU|CUDA)Type for (?P<old>Long|Int|Byte|Char|Short)\b'
      - 'not implemented for (?:type |.)torch\.(?:cuda\.)?(?P<old>Long|Int|Byte|Char|Short)Tensor'
      - '_cpu not implemented for .(?P<old>Long|Int|Byte)\b'
      - 'input dtype should be either floating point or complex'
      - 'only supports? floating.point (?:and complex )?dtypes'
      - 'Expected a floating point or complex tensor as input'
      - 'Invalid type tf\.u?int\d+ for \S+ expected: \[tf\.float'
      - 'could not infer output dtype\. Input dtype must be either a floating point'
      - 'Can only calculate the mean of floating types'
      - 'only Tensors of floating point (?:and complex )?dtype can require gradients'
      - 'Cannot create initializer for non-floating point type'
      - 'grad requires real- or complex-valued inputs'
      - 'mat1 and mat2 must have the same dtype, but got (?P<given>Long|Int|Short) and Float'
      - 'expected m1 and m2 to have the same dtype, but got: (?P<given>long|int|short)[a-z_\d ]{0,9} != float'
      - 'Input type \((?:torch\.(?:cuda\.)?)?(?P<given>long|int|short)[a-z_\d ]{0,9}\) and (?:weight|bias) type'
      - 'RNN input dtype \(torch\.(?P<given>int\d+)\) does not match weight dtype'
      - 'Expected object of (?:scalar )?type (?:torch\.(?:cuda\.)?)?(?P<given>Long|Int|Short)\w* but (?:got scalar|found) type \S*Float\w* for argument #\d .(?:weight|mat2)'
      - 'Expected object of (?:scalar )?type \S*Float\w* but (?:got scalar|found) type (?:torch\.(?:cuda\.)?)?(?P<given>Long|Int|Short)\w* for argument #\d .mat1'
      - 'trying to retrieve \(float32\) does not match the type of data \((?P<given>int\d+)\).{0,400}operator < (?:linear|conv\dd|matmul)'
  - message:
      - 'expected scalar type (?P<given>Long|Int|Short) but found Float'
      - 'expected scalar type Float but found (?P<given>Long|Int|Short)'
    source: '(?:F|_nn)\.linear\(|F\.conv\dd\(|_VF\.(?:lstm|gru|rnn)'
confidence: medium
cause:
  - >-
    The operation needs floats, and its input is an integer tensor: {old}, which is {'uint8' if old == 'Byte' else 'int64' if
    old == 'Long' else 'a narrower integer type'}. A tensor keeps the dtype of its data, so images are uint8, and labels and
    lists of whole numbers are int64, until they are cast.
  - >-
    The layer's weights are float32, but its input is an integer tensor ({given}). A tensor keeps the dtype of the array
    or list that it was made from, and the data was never cast to float. Token ids need an Embedding layer first.
  - >-
    Layers, means, softmax and gradients work on floating-point tensors, and this one holds integers. The data was never
    cast to float, a loss got its arguments in the wrong order, or argmax was taken before the loss. Quantized (8-bit or
    4-bit) weights are integers too, so they cannot be trained or initialized directly.
fixes:
  - summary: >-
      If the model is quantized, keep newly initialized layers, such as a new head, out of quantization with
      `llm_int8_skip_modules`.
    when: '''normal_kernel'' in error_message'
  - summary: >-
      Cast it to float32 first: `x.float()` or `tf.cast(x, tf.float32)`, or `x.astype("float32")` where the data is loaded.
  - summary: If the values are token or category ids, keep them as integers and pass them through an Embedding layer.
    when: given
  - summary: Call the loss as `loss(logits, labels)`, with the raw logits and not their argmax.
    when: not given
  - summary: If it is a quantized (8-bit or 4-bit) weight, leave it frozen and train LoRA adapters.
    when: '''require gradients'' in error_message'
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/Dispatch.h
examples:
  - origin: reproduced
    log: |
      NotImplementedError: "log_softmax_lastdim_kernel_impl" not implemented for 'Long'
  - origin: reproduced
    log: |
      RuntimeError: mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: Long
  - says: its input is an integer tensor (long)
    origin: reproduced
    log: |
      RuntimeError: Input type (long int) and bias type (float) should be the same
  - says: "uint8"
    log: |
      RuntimeError: _thnn_avg_pool2d_forward not supported on CPUType for Byte
near_misses:
  - log: |
      RuntimeError: "nll_loss_forward_reduce_cuda_kernel_2d_index" not implemented for 'Short'
