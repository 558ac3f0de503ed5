title: Data was built into the TensorFlow graph, past its 2 GB limit
match:
  message: 'Cannot create a tensor proto whose content is larger than 2GB|GraphDef cannot be larger than 2GB|exceed(?:s|ed) maximum protobuf size of 2GB|Failed copying input tensor.{0,240}Unable to parse tensor proto'
confidence: medium
cause: >-
  A graph, like a tensor sent to a TPU or another worker, is one protobuf of at most 2 GB. A large NumPy array (the data set, or an embedding matrix) was
  embedded in it as a constant, or new ops are added on every step.
fixes:
  - summary: >-
      Feed the array instead of embedding it: `tf.data.Dataset.from_generator`, TFRecords, or a placeholder with
      `feed_dict`.
  - summary: Create every op before the training loop; `graph.finalize()` shows the line that adds one.
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/tensor_util.py
examples:
  - log: |
      ValueError: Cannot create a tensor proto whose content is larger than 2GB.
  - log: |
      InternalError: Failed copying input tensor from /job:localhost/device:CPU:0 to /job:worker/device:CPU:0 in order to run TensorSliceDataset: Unable to parse tensor proto
