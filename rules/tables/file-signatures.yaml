# The first byte of a file format that is not valid UTF-8, as Python's UnicodeDecodeError reports it.
0x80 at 0:
  format: a pickle, such as a .pkl file or an old PyTorch or Paddle checkpoint
  remedy: Open it in binary mode, `pickle.load(open(path, "rb"))`, or load it with `torch.load` or `paddle.load`.
0x80 at 64:
  format: a checkpoint written by torch.save
  remedy: >-
    Load it with `torch.load`. Give `from_pretrained` the model's folder, with config.json beside the weights, and not the
    weights file.
0x89 at 0:
  format: a PNG image or an HDF5 (.h5) file
  remedy: Open it in binary mode (`"rb"`), or pass its path to `Image.open`, `h5py.File` or `load_model`.
0x8b at 1:
  format: a gzip archive
  remedy: Decompress it first, or read it with `gzip.open(path, "rt")` or the reader's compression option.
0x93 at 0:
  format: a NumPy .npy file
  remedy: Load it with `np.load(path)`, or open it in binary mode (`"rb"`).
0xff at 0:
  format: a JPEG image, or text saved in the UTF-16 encoding, as Windows PowerShell writes it
  remedy: >-
    Open an image in binary mode (`"rb"`, also in `tf.io.gfile.GFile`). Read UTF-16 text with `encoding="utf-16"`.
