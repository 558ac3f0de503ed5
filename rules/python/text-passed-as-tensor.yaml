title: A string is passed where a tensor is expected
match:
  message:
    - '(?P<function>\w+)\(\): argument ''\w+''(?: \(position \d\))? must be Tensor, not (?:str|numpy\.str_)\b'
    - '(?P<function>\w+)\(\) received an invalid combination of arguments - got \(str\b'
    - 'expected Tensor as element \d+ in argument \d+, but got str\b'
  unless:
    message: '(?:dropout|linear|layer_norm|cross_entropy_loss)\(\): argument .input|(?:new|empty|to)\(\) rec'
confidence: medium
cause:
  - >-
    `{function if function == 'embedding' else None}` looks up integer ids, and was given raw text. The words were never tokenized and
    converted to indices, or a tokenizer's dictionary was unpacked into its keys.
  - >-
    `{function if function == 'type_as' else None}` takes the tensor whose type to copy, and was given the name of a type, such as `x.type()` returns.
  - >-
    Unpacking or looping over a dictionary gives its keys, which are strings. Usually the batch is a dictionary, or the
    model returns one: since version 4, transformers returns a `ModelOutput` instead of a tuple. Otherwise a file path or raw
    text was never loaded and converted.
fixes:
  - summary: Tokenize the text, map the tokens to ids with the vocabulary, and pass `torch.tensor(ids)` or the tokenizer's `input_ids`.
    when: function == 'embedding'
  - summary: Pass the tensor itself, `y.type_as(x)`, or write `y.to(x)`.
    when: function == 'type_as'
  - summary: Read the dictionary by key, `x, y = batch["image"], batch["label"]`, or unpack `batch.values()`.
    when: function != 'type_as'
  - summary: For a transformers model, read `outputs.last_hidden_state` or `outputs.logits`, or pass `return_dict=False`.
    when: function not in ('type_as', 'embedding')
  - summary: If it is a path or text, load the image or tokenize the text in the data set, and return a tensor.
    when: function not in ('type_as', 'embedding')
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/utils/python_arg_parser.cpp
examples:
  - says: raw text
    origin: reproduced
    log: "TypeError: embedding(): argument 'indices' (position 2) must be Tensor, not str"
  - says: y.type_as(x)
    origin: reproduced
    log: "TypeError: type_as(): argument 'other' (position 1) must be Tensor, not str"
  - says: gives its keys
    log: "TypeError: max() received an invalid combination of arguments - got (str, int), but expected one of:"
