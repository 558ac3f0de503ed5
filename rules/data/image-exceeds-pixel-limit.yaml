title: An image is larger than the reader's safety limit
match:
  message:
    - 'could be decompression bomb'
    - 'Image size \(\d+ pixels\) exceeds limit'
    - 'pixels <= CV_IO_MAX_IMAGE_PIXELS'
    - 'Decompressed Data Too Large'
confidence: high
cause: >-
  Pillow and OpenCV refuse images with too many pixels or too much metadata, as a guard against decompression bombs.
  Whole-slide images, aerial images and scans often exceed the limit.
fixes:
  - summary: Downscale or tile the large images before training.
    kind: data
  - summary: >-
      For trusted files, raise the limit: `PIL.Image.MAX_IMAGE_PIXELS = None`, `PngImagePlugin.MAX_TEXT_CHUNK` for
      metadata, or the variable `OPENCV_IO_MAX_IMAGE_PIXELS`.
references:
  - https://github.com/python-pillow/Pillow/blob/main/src/PIL/Image.py
examples:
  - log: |
      PIL.Image.DecompressionBombError: Image size (400000000 pixels) exceeds limit of 178956970 pixels, could be decompression bomb DOS attack.
