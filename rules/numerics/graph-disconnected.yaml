title: 'The Keras graph is disconnected: the outputs do not come from the declared inputs'
match:
  message:
    - 'Graph disconnected: cannot obtain value for tensor(?: (?:Keras)?Tensor\("(?!input).{0,200}? at layer "(?P<merge>concatenate\w*))?'
    - 'is not connected to .?inputs'
    - '(?P<unused>inputs).? not connected to .?outputs'
confidence: high
cause:
  - >-
    One of the `{unused}` given to Model() is never used to compute the outputs, which some Keras 3 releases reject. The
    outputs were built from another tensor, or that Input is left over.
  - >-
    Following the outputs backwards, `{merge}` needs a tensor that does not come from the declared inputs. Either one
    branch starts from an Input that was not given to Model(), or the list passed to that layer was changed afterwards
    with `append`, so that it now holds later tensors.
  - >-
    Following the outputs backwards leads to an Input that was not given to Model(). A second Input is missing from the
    list, the input's variable was overwritten, or a pretrained base was built on an Input of its own.
fixes:
  - summary: >-
      Build the outputs from every Input in the list, or remove the unused one from `Model(inputs=...)`.
    when: unused
  - summary: >-
      Pass every Input that is used to `Model(inputs=[...])`. With a pretrained base, call it on your input, `base(inputs)`,
      or use `base.input`.
  - summary: 'If the list grows afterwards, pass the layer a copy of the list: `Concatenate()(list(tensors))`.'
    when: merge
references:
  - https://github.com/keras-team/keras/blob/v2.15.0/keras/engine/functional.py
examples:
  - origin: reproduced
    log: |
      ValueError: Output with path `` is not connected to `inputs`
  - says: "never used"
    log: |
      ValueError: `inputs` not connected to `outputs`
  - says: "copy of the list"
    log: |
      ValueError: Graph disconnected: cannot obtain value for tensor Tensor("dense_5/Identity:0", shape=(None, 16), dtype=float32) at layer "concatenate_1". The following previous layers were accessed without issue: []
