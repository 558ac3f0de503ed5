title: An image reaches a convolution without its channel dimension
match:
  message:
    - 'Shape \((?:\d|\?), (?P<height>\d\d+), (?P<width>\d\d+)\) must have rank 4'
    - 'paddings must be the rank of inputs\[4,2\] \[\d+,(?P<height>\d\d+),(?P<width>\d\d+)\]'
    - 'Shape must be rank 4 but is rank 3 for .{1,300}?Conv2D.{0,300}?input shapes: \[(?:\d+|\?),(?P<height>\d\d+),(?P<width>\d\d+)\], \[\d+,\d+,[13],'
  when: height
confidence: medium
cause: >-
  The batch holds {height} x {width} arrays with no channels. That is how a grayscale or palette image loads, and the
  network expects (batch, height, width, channels).
fixes:
  - summary: >-
      Convert the image to RGB when it is read: `Image.open(path).convert("RGB")`.
    kind: data
  - summary: >-
      For a one-channel network, add the channel dimension: `x[..., None]`.
references:
  - https://github.com/anishathalye/neural-style/issues/45
examples:
  - log: |
      ValueError: Shape (1, 240, 320) must have rank 4
  - says: "96 x 96"
    log: |
      InvalidArgumentError: The first dimension of paddings must be the rank of inputs[4,2] [8,96,96]
