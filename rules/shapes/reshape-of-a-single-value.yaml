title: A reshape gets a single value in place of an array
match:
  message: 'cannot reshape array of size (?P<count>\d+) into shape (?P<target>\([^)]*\)|\d+)'
  when: count == 1
confidence: medium
cause:
  - >-
    The target shape, {target}, has a size of {0 if 0 in dims(target) else None}, and the data is a single value. The
    camera, simulator or decoder returned an empty image, with no height and width.
  - >-
    The array holds one element, which cannot fill {target}. Usually whatever produced it returned no array: None from a
    file that could not be read or an environment that has ended, a scalar such as a discrete state, or one object (a
    dict, a sparse matrix, a generator) that NumPy wrapped as it is.
fixes:
  - summary: >-
      Check for None or an empty result before the reshape, and skip that sample or read it again. If it is always so,
      correct the path or the source.
  - summary: >-
      Convert the object to numbers first: take the array out of the dict, call `.toarray()` on a sparse matrix, or
      one-hot encode a discrete state.
    when: 0 not in dims(target)
references:
  - https://github.com/numpy/numpy/blob/main/numpy/_core/src/multiarray/shape.c
examples:
  - says: "returned no array"
    origin: reproduced
    log: |
      ValueError: cannot reshape array of size 1 into shape (1,4)
  - says: "empty image"
    log: |
      ValueError: cannot reshape array of size 1 into shape (0,0,3)
near_misses:
  - log: |
      RuntimeError: shape '[32, 1]' is invalid for input of size 1
