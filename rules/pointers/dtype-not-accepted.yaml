title: Probably a dtype mismatch, or a dtype that the operation does not support
match:
  type: 'ValueError|RuntimeError|InvalidArgumentError|EnforceNotMet|OpKernelError|Exception|Error|AssertionError|TypeError|OSError|NotImplementedError|UnimplementedError'
  message:
    # A tensor that is merely printed shows `dtype=float32` too, and so does code pasted after the message.
    - '\A.{0,200}?(?:dtypes?\b(?!=| =|\x27?: ?\x27)|data ?type|scalar ?type)'
    - '\A.{0,200}?(?<!dtype=|dtype=\w{2,6}\.|dtype: \x27|\), \w{2,6}\.|TensorType\(|cpu, torch\.|np\.)\b(?:b?float(?:16|32|64)|u?int(?:8|32|64))\b'
    - '\b(?:for|on) (?:type )?(?:torch\.(?:cuda\.)?)?(?-i:Long|Byte|Half|Int|Bool)(?:Tensor)?\b'
    - 'not implemented for .(?:torch\.\S+|Float|Double|Long)\b'
    - 'Cast \w+ to \w+ is not supported'
    - '\b(?:for|on|expected) (?:an? )?(?:integer|floating.point) (?:\S+ ){0,3}tensors?'
  unless: {message: 'expected shape|seriali[sz]e|got None'}
capture:
  - '(?P<text>\bstr(?:ing)?\b|\bobject dtype|dtype ?\(.(?:O|<U\d+).\))'
  - '(?P<half>\bb?float16|\bHalf)'
  - '\b(?:got|found|received|for|type|dtype)\W{1,12}(?:\w+\.)*(?P<integer>u?int(?:8|16|32|64)|Long|Byte)'
confidence: low
cause:
  - >-
    Text ({text}) meets numbers in one operation. A column or the labels were read as strings, or are declared with
    another data type than the data has.
  - >-
    A tensor is in half precision ({half}), and the operation does not support that dtype or its other operand is float32.
    Mixed precision or loading the model in fp16 or bf16 made it so.
  - >-
    A tensor holds integers ({integer}) where {likely_library or 'the operation'} expects another data type, usually float32.
    Labels, masks and images keep the integer dtype that they were loaded with until they are cast.
  - >-
    A tensor does not have the data type that {likely_library or 'the operation'} expects. Usually an input still has the
    dtype that it was loaded with (float64 from NumPy, uint8 from an image, int32 on Windows), or mixed precision made one
    operand float16 or bfloat16.
fixes:
  - summary: Encode the text as numbers or convert the column with `astype`, so that the data has the type that the code declares.
    when: text
  - summary: >-
      Cast the inputs to float32 (`x.float()`, `tf.cast(x, tf.float32)`, `x.astype("float32")`) and class labels and indices
      to int64, or convert to the type that the message names.
  - summary: If it happens only with fp16 or bf16, turn mixed precision off, or run that operation in float32.
    kind: config
    when: half or not (text or integer)
  - summary: >-
      If the code is unchanged, upgrade or downgrade {likely_library or likely_framework or 'the framework'} to the
      version that it was written for: releases differ in which dtypes they support and convert.
    kind: environment
references: [https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/base/data_feeder.py]
examples:
  - says: holds integers (uint8)
    log: "ValueError: the warp kernel has no variant for uint8 images"
  - says: half precision
    log: "ValueError: the warp kernel has no variant for bfloat16 images"
  - origin: reproduced
    says: Encode the text
    log: "TypeError: Mismatch between array dtype ('<U1') and format specifier ('%.18e')"
near_misses:
  - log: 'ValueError: Tensor("gate:0", dtype=float32) belongs to a finished step'
