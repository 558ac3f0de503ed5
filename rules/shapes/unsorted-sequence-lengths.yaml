title: Packed sequences are not sorted by length
match:
  message: 'lengths\W{0,2} array (?:must|has to) be sorted in decreasing order'
confidence: high
cause: >-
  The batch is not sorted by length, longest first, which `pack_padded_sequence` requires while `enforce_sorted` is
  True, its default. A DataLoader does not sort its batches, and a torchtext iterator does so only with
  `sort_within_batch=True`.
fixes:
  - summary: >-
      Pass `enforce_sorted=False` to pack_padded_sequence, or sort the batch by length, longest first.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/PackedSequence.cpp
examples:
  - origin: reproduced
    log: |
      RuntimeError: `lengths` array must be sorted in decreasing order when `enforce_sorted` is True. You can pass `enforce_sorted=False` to pack_padded_sequence and/or pack_sequence to sidestep this requirement if you do not need ONNX exportability.
