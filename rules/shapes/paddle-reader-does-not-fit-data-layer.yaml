title: The reader's samples do not fit the Paddle data layer that they are fed to
match:
  - message:
      - 'cannot reshape array of size \d+ into shape (?P<want>\([^)]*\))'
    source: 'arr = arr\.reshape\(self\.shape\)'
    when: want
  - message:
      - 'Reshape error\. What is defined in data layer is (?P<want>[(\[][^)\]]*[)\]])'
confidence: medium
cause: >-
  `DataFeeder` reshapes each field of a sample to its data layer's shape, here {want}, and this field has another size.
  Either `feed_list` (`feed_order`) is not in the reader's order, so that the labels go to the image input, or the
  images have a different size or number of channels than the layer declares.
fixes:
  - summary: >-
      Put `feed_list` or `feed_order` in the same order as the tuple that the reader yields.
  - summary: >-
      Resize and convert each image in the reader to the data layer's shape, or declare the layer with the shape that
      the reader really yields.
references:
  - https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/base/data_feeder.py
examples:
  - says: "feed_order"
    log: |
      Traceback (most recent call last):
        File "paddle/fluid/data_feeder.py", line 42, in done
          arr = arr.reshape(self.shape)
      ValueError: cannot reshape array of size 64 into shape (1,28,28)
  - says: "(-1, 3, 64, 64)"
    log: |
      ValueError: Reshape error. What is defined in data layer is (-1, 3, 64, 64), but receive (16, 4096)
