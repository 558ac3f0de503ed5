title: ['The sequence lengths are a {rank}-D tensor, not 1-D', Sequence lengths must stay on the CPU]
match:
  message: '.lengths. argument should be a 1D CPU int64 tensor'
capture: 'but got (?P<rank>[02-9])D'
confidence: high
cause:
  - >-
    pack_padded_sequence needs a flat list with one length per sequence, and got {'a single number (a scalar), as when a
    batch of one is squeezed' if rank == 0 else 'a tensor with ' + str(rank) + ' dimensions, such as a column or the mask'}.
  - >-
    Since PyTorch 1.7, pack_padded_sequence takes its lengths only as a CPU tensor, and they were moved to the GPU with
    the rest of the batch. Code written for an older PyTorch version often does this.
fixes:
  - summary: 'Pass one length for each sequence: `lengths.reshape(-1).cpu()`, or `mask.sum(1).cpu()` from a mask.'
    when: rank is not None
  - summary: Pass `lengths.cpu()` to pack_padded_sequence.
    when: rank is None
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/PackedSequence.cpp
examples:
  - log: |
      RuntimeError: 'lengths' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor
  - says: a single number
    origin: reproduced
    log: |
      RuntimeError: 'lengths' argument should be a 1D CPU int64 tensor, but got 0D cpu Long tensor
