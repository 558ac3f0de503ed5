title: There are too few samples to draw or split from
match:
  - message:
      - 'Sample larger than population'
      - 'Cannot take a larger sample than population'
      - 'empty range (?:for|in) randrange'
      - '\Alow >= high|\Ahigh <= 0'
      - 'Range cannot be empty \(low >= high\)'
      - 'Cannot have number of splits n_splits=\d+ greater'
      - 'Index \d+ out of range for dataset of size'
      - 'random_ expects ''from'' to be less than ''to'''
      - 'Number of training points \(\d+\) should be at least'
      - 'n_samples=\d+ should be >= n_clusters'
      - 'perplexity (?:\(\S+\) )?must be less than n_samples'
      - 'Expected n_neighbors <= n_samples'
      - '(?:test|train)_size=\S+ should be either positive and smaller than the number of samples'
      - 'You do not have enough samples for the evaluation set'
      - 'With n_samples=[1-9]\d*, test_size=\S+ and train_size=\S+ the resulting train set will be empty'
      - '\Akth\(=-?\d+\) out of bounds'
      - 'n_components=\d+ must be between \d and min\(n_samples'
  - message: 'cannot sample n_sample > prob_dist\.size\(-1\) samples without replacement'
confidence: medium
capture:
  - 'With n_samples=(?P<samples>\d+), test_size'
  - '(?P<span>low >= high|high <= 0|empty range)'
cause:
  - >-
    A random index is drawn from a range with nothing in it ({span}). Usually it is the start of a random crop, and one
    image, video or sequence is no longer than the crop or clip size. Otherwise the data set is empty because the data
    path is wrong, or it (or one class) is smaller than the batch or the requested count.
  - >-
    The data set has only {samples} sample{'' if samples == 1 else 's'}, too few to split off a validation set. The path
    matched almost nothing, the whole file was read as one record, or short texts were packed into one block. If that
    count is right, `test_size` is too large.
  - >-
    The code samples, selects or splits off more items than there are, or asks for more clusters, neighbours or PCA
    components than the data allows. The data set is empty because the data path is wrong, or it (or one class, clip or
    sequence in it) is smaller than the requested count.
fixes:
  - summary: >-
      Skip, pad or resize the samples that are too short or small, or lower the crop or clip size. For NumPy, which
      excludes the upper end, draw the start with `randint(0, length - crop + 1)`.
    kind: data
    when: span
  - summary: >-
      Print the size of the data. If it is 0, correct the data path; otherwise lower the number of samples, folds or
      clusters that you ask for, or add more data.
    kind: config
  - summary: Limit the count to the size of the data, `k = min(k, len(items))`, or sample with replacement.
  - summary: 'Keep every value of `ratio_list` at 1.0 or below: it is the share of each label file to use.'
    kind: config
    when: "'ratio_list' in user_source"
references:
  - https://github.com/python/cpython/blob/3.11/Lib/random.py
examples:
  - says: 'random crop'
    origin: reproduced
    log: |
      ValueError: low >= high
  - origin: reproduced
    says: "only 1 sample,"
    log: |
      ValueError: With n_samples=1, test_size=0.1 and train_size=None, the resulting train set will be empty.
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          x = random.sample([1], 4)
      ValueError: Sample larger than population or is negative
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          x = ds.select(range(50))
      IndexError: Index 49 out of range for dataset of size 2.
  - log: |
      ValueError: test_size=50 should be either positive and smaller than the number of samples 12 or a float in the (0, 1) range
near_misses:
  - log: |
      Traceback (most recent call last):
        File "pairs.py", line 31, in __getitem__
          left = random.randint(0, width - patch_size)
      ValueError: empty range for randrange() (0, -7, -7)
