title: '`imshow` was given a file name, or something else that is not an array of pixels'
match:
  message:
    - 'Image data of dtype [<|][US]\d+ cannot be converted to float'
    - 'Image data can ?not (?:be )?convert(?:ed)? to float'
confidence: medium
cause: >-
  `plt.imshow` draws an array and does not open files. It got the path as a string, or, in older matplotlib, None from a
  `cv2.imread` that found no file, or a TensorFlow tensor that was not evaluated.
fixes:
  - summary: 'Read the image first: `plt.imshow(plt.imread(path))`. If `cv2.imread` returned None, correct the path.'
  - summary: Turn a tensor into an array, with `.numpy()` or `sess.run`.
references: [https://github.com/matplotlib/matplotlib/blob/main/lib/matplotlib/image.py]
examples:
  - {origin: reproduced, log: 'TypeError: Image data of dtype <U7 cannot be converted to float'}
