title: The transformer's source and target do not have the {axis} size that it needs
match:
  message: 'the (?P<axis>batch|feature) number of src and tgt must be equal'
confidence: medium
cause: >-
  {'`nn.Transformer` takes the batch on the second axis unless `batch_first=True`. Usually the inputs have it on the
  other axis, so the source and target lengths are compared as batch sizes. Otherwise the two come from different
  batches.' if axis == 'batch' else '`nn.Transformer` has no embedding layer, and the last axis of both inputs must have
  d_model features. They are raw token ids or features of another size.'}
fixes:
  - summary: Build it with `batch_first=True`, or pass `src.transpose(0, 1)` and `tgt.transpose(0, 1)`.
    when: axis == 'batch'
  - summary: If the layout is right, take the source and the target from the same batch.
    when: axis == 'batch'
  - summary: Put both inputs through an `nn.Embedding` or `nn.Linear` with d_model outputs first.
    when: axis == 'feature'
references: [https://github.com/pytorch/pytorch/blob/main/torch/nn/modules/transformer.py]
examples:
  - origin: reproduced
    says: batch_first=True
    log: "RuntimeError: the batch number of src and tgt must be equal"
  - origin: reproduced
    says: no embedding layer
    log: "RuntimeError: the feature number of src and tgt must be equal to d_model"
