title: A big-endian NumPy array was turned into a tensor
match:
  message:
    - 'numpy array has byte order different from the native'
    - 'Conversion between byte orders is currently not supported'
confidence: high
cause: >-
  The array kept the byte order of its file. FITS, NetCDF and some medical formats store numbers big-endian (a dtype such
  as `>f4`), and PyTorch takes only the machine's own order.
fixes:
  - summary: >-
      Convert it after loading: `array.astype(np.float32)`, or `array.astype(array.dtype.newbyteorder("="))` to keep its
      type.
references: [https://github.com/pytorch/pytorch/blob/main/torch/csrc/utils/tensor_numpy.cpp]
examples:
  - origin: reproduced
    log: "ValueError: given numpy array has byte order different from the native byte order. Conversion between byte orders is currently not supported."
