title: Inputs and labels have different numbers of samples
match:
  - message:
      - 'Data cardinality is ambiguous'
      - 'Input arrays should have the same number of samples as target arrays'
      - 'All input arrays \(x\) should have the same number of samples'
      - 'All (?:target|sample_weight) arrays (?:\(y\) )?should have the same number of samples'
      - 'X and Y must have same length'
      - 'Found input variables with inconsistent numbers of samples'
      - 'Size mismatch between tensors'
      - 'should have the same length\. Found: x\.shape'
      - 'All arrays must be of the same length|arrays must all be same length'
      - 'Length of values \(\d+\) does not match length of index'
      - 'tensors not have same shape of the 1st dimension'
      - '^Dimensions \d+ and \d+ are not compatible'
  - message: 'Dimensions \d+ and \d+ are not compatible'
    stack: 'from_tensor_slices'
capture:
  - '[xy]''? sizes: (?P<repeated>\d+), (?P=repeated), (?P=repeated), (?P=repeated)\b'
confidence: medium
cause:
  - >-
    Keras got a list of arrays, and takes each for a separate input of {repeated} samples, which the labels do not
    match. Usually it is a Python list of samples that was never stacked into one array.
  - >-
    The first dimension of each array counts the samples, and they differ. Common reasons are the results of
    `train_test_split` unpacked in the wrong order, a reshape with -1 that changed the sample count, files skipped on
    one side only, or a Python list taken for several inputs.
fixes:
  - summary: >-
      Convert each list to one NumPy array, `np.array(items)`, with the samples along its first dimension.
    when: repeated
  - summary: >-
      Print the shapes and give every array the same first dimension. The split's order is `x_train, x_test, y_train,
      y_test`.
  - summary: >-
      Pass arrays, not lists of arrays: `np.stack(items)`. When reshaping, keep the count: `x.reshape(len(x), ...)`.
  - summary: >-
      If a metric compares predictions with labels, filter and truncate both in the same way, so that they stay aligned.
      For token labels, drop the positions labelled -100 from both.
    when: >-
      'inconsistent numbers' in error_message
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/trainers/data_adapters/data_adapter_utils.py
  - https://github.com/pytorch/pytorch/blob/main/torch/utils/data/dataset.py
examples:
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          model.fit(np.zeros((8, 2)), np.zeros(6))
      ValueError: Data cardinality is ambiguous. Make sure all arrays contain the same number of samples.'x' sizes: 8
      'y' sizes: 6
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          a, b = train_test_split([1, 2, 3], [1, 2])
      ValueError: Found input variables with inconsistent numbers of samples: [3, 2]
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          data = tf.data.Dataset.from_tensor_slices((np.zeros(3), np.zeros(4)))
      ValueError: Dimensions 3 and 4 are not compatible
  - says: 'Python list of samples'
    log: |
      ValueError: Data cardinality is ambiguous:
        x sizes: 64, 64, 64, 64, 64
        y sizes: 5
