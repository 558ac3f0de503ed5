title: The array to be shown does not have the shape of an image
match:
  message:
    - 'Invalid shape \((?P<flat>\d+),\) for image data'
    - 'Invalid shape \(1, (?P<flat>\d+), 1\) for image data'
    - 'Invalid shape (?P<gray>\(\d\d+, \d+, 1\)) for image data'
    - 'Invalid shape (?P<stack>\(\d\d+, \d+, (?:[25-9]|\d\d+)\)) for image data'
    - 'Third dimension must be 3 or 4'
confidence: medium
cause:
  - Matplotlib draws (height, width) or (height, width, 3 or 4), and this is a flattened 1-D vector of {flat} values.
  - >-
    The image is {gray}, with a trailing channel axis of size 1. Older Matplotlib takes a grayscale image only as a 2-D
    array, (height, width).
  - >-
    Matplotlib draws one image, (height, width) or (height, width, 3 or 4). {stack} is a batch, a volume or a feature
    map with another number of channels.
  - >-
    Matplotlib saves (height, width) or (height, width, 3 or 4). Usually this array has a single channel on its last
    axis, or its channels first.
fixes:
  - summary: Reshape it to the image's height and width first, as in `x.reshape(28, 28)` for MNIST.
    when: flat
  - summary: Show one slice or channel at a time, `x[i]` or `x[:, :, i]`. For class scores, show their `argmax`.
    when: stack
  - summary: Drop the axis of size 1 with `x.squeeze()`, and pass `cmap="gray"`.
    when: not (flat or stack)
  - summary: Move the channels of a PyTorch image last with `permute(1, 2, 0)`.
    when: not (flat or gray or stack)
references: [https://github.com/matplotlib/matplotlib/blob/main/lib/matplotlib/image.py]
examples:
  - origin: reproduced
    says: 784 values
    log: "TypeError: Invalid shape (784,) for image data"
  - says: squeeze
    log: "TypeError: Invalid shape (48, 48, 1) for image data"
  - says: one slice
    log: "TypeError: Invalid shape (64, 64, 16) for image data"
near_misses:
  - log: "TypeError: Invalid shape (3, 64, 64) for image data"
