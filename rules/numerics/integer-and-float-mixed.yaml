title: Dtype mismatch between an integer or bool tensor and a float
match:
  - message:
      - 'Op has type (?P<a>\w+) that does not match (?:expected )?type (?:of )?(?P<b>\w+)'
      - 'expected to be a (?P<a>\w+) tensor but is a (?P<b>\w+) tensor'
      - 'Tensor conversion requested dtype (?P<a>\w+) for Tensor with dtype (?P<b>\w+)'
      - 'must have the same dtype, got tf\.(?P<a>\w+) != tf\.(?P<b>\w+)'
      - 'Op have types \[(?P<a>\w+)(?:, (?P=a))*, (?P<b>\w+)'
      - 'Expected object of scalar type (?P<a>\w+)(?: int)? but got scalar type (?P<b>\w+)(?: int)? for (?:sequence|argument #\d .(?:other|source|tensor))'
      - 'expected (?:device|backend) (?P<device>\S+) and dtype (?P<a>\w+) but got (?:device|backend) (?P=device) and dtype (?P<b>\w+)'
      - 'But got different data type x: (?P<a>\w+), y: (?P<b>\w+)'
    when: >-
      sorted([a.lower().rstrip('123468'), b.lower().rstrip('123468')]) in (['float', 'int'], ['float', 'long'],
      ['bool', 'float'], ['double', 'int'], ['double', 'long'])
    unless:
      - message: 'split_dim|have types \[bool, float32\]'  # TensorFlow 0.x code, and keras-contrib's CRF
      - {message: 'of .Mul. Op', stack: 'nce_loss|sampled_softmax_loss|_compute_sampled_logits'}
      - {message: 'requested dtype int32', source: 'concat\( ?\d ?,|split\( ?\d ?,'}
capture:
  - ' in (?P<collate>default_collate|collate_tensor_fn)'
  - '(?P<joined>sequence element \d+|Tensors in list|ConcatV2|\bPack\b)'
  - '\b(?P<labels>y_true)\b'
  - '(?:requested dtype|match expected type of) (?P<wanted>int\d+)\b'
  - 'match expected type of (?P<flag>bool)'
confidence: medium
cause:
  - >-
    The operation takes a condition or mask, which must be {flag}, and got {a}. TensorFlow does not read the numbers 0
    and 1 as False and True.
  - >-
    The operands are {a} and {b}, both on {device}: the device is not the problem. This old PyTorch version does not
    promote a bool mask or an integer tensor to float in arithmetic, and this code was written for a newer version.
  - >-
    The operation needs {wanted} here, as indices, class labels and sizes are, and got {a if b == wanted else b} values.
    Either it was never cast (a Keras `Input` and `y_true` are float32 by default), it was computed with `/`, or two
    arguments are in the wrong order.
  - >-
    The DataLoader (`{collate}`) stacks samples into a batch, and they have different dtypes, {a} and {b}. Some items of the
    data set hold only integers, or were loaded by another branch, while the others hold floats.
  - >-
    The loss or metric combines {a} with {b}. The labels, `{labels}`, are integers while the predictions are floats, or
    one side went through argmax or a comparison, and TensorFlow does not cast by itself.
  - >-
    The tensors {'being concatenated or stacked' if joined else 'in this operation'} have different dtypes, {a} and {b},
    and are not converted automatically. Usually integer labels, ids, counts or a boolean mask meet float features or
    predictions without a cast. A constant written as 1 is an integer too, and a size computed by division (`/`) is a float.
fixes:
  - summary: >-
      Make the mask with a comparison, such as `x > 0.5`, or cast it with `tf.cast(x, tf.bool)`.
    when: >-
      flag
  - summary: 'Give every sample the same dtype in `__getitem__`: `.float()` for inputs and `.long()` for class labels.'
    when: collate
  - summary: >-
      Cast the indices or labels to {wanted}: `tf.cast(x, tf.{wanted})`, or declare the input with `dtype="{wanted}"`.
      Use `//` for sizes, and pass arguments by keyword.
  - summary: >-
      For arithmetic, cast the integer or bool tensor to float first: `tf.cast(x, tf.float32)`, `x.float()` or
      `x.astype("float32")`. In a custom loss, start with `y_true = tf.cast(y_true, y_pred.dtype)`.
    when: not device and not flag
  - summary: Cast the mask or integer tensor at the failing line, `mask.float()`.
    when: device
  - summary: Upgrade PyTorch to the version in the project's requirements.
    kind: environment
    when: device
  - summary: >-
      If the values are ids, make both tensors int64 instead (`x.long()`), and use `//` for sizes. Keep inputs and
      labels as separate tensors, and do not stack them together.
    when: joined
  - summary: >-
      If the failing line is inside a library or unchanged project code, upgrade it, or install the {likely_framework or
      'framework'} version that it names.
    kind: environment
    when: not device
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/op_def_library.py
examples:
  - says: in this operation have different dtypes
    origin: reproduced
    log: |
      TypeError: Input 'y' of 'Mul' Op has type float32 that does not match type int64 of argument 'x'.
  - says: concatenated or stacked
    origin: reproduced
    log: |
      TypeError: Tensors in list passed to 'values' of 'ConcatV2' Op have types [int32, float32] that don't all match.
  - says: the device is not the problem
    log: |
      RuntimeError: expected device cuda:1 and dtype Float but got device cuda:1 and dtype Long
  - says: needs int64 here
    log: |
      ValueError: Tensor conversion requested dtype int64 for Tensor with dtype float32: <tf.Tensor 'ids:0' shape=(None,) dtype=float32>
  - says: The loss or metric
    log: |
      Traceback (most recent call last):
        File "losses.py", line 9, in dice
          overlap = y_true * y_pred
      TypeError: Input 'y' of 'Mul' Op has type float32 that does not match type int32 of argument 'x'.
  - origin: reproduced
    log: |
      TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: float32, y: int64. (at /paddle/paddle/phi/common/type_promotion.h:220)
  - says: stacks samples into a batch
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.7/site-packages/torch/utils/data/_utils/collate.py", line 55, in default_collate
          return torch.stack(batch, 0, out=out)
      RuntimeError: Expected object of scalar type Float but got scalar type Long for sequence element 5 in sequence argument at position #1 'tensors'
  - says: "tf.bool"
    origin: reproduced
    log: |
      TypeError: Input 'condition' of 'SelectV2' Op has type float32 that does not match expected type of bool.
near_misses:
  - log: |
      TypeError: Input 'y' of 'Sub' Op has type int64 that does not match type int32 of argument 'x'.
