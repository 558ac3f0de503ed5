title: A sample's shape does not match the array that it is copied into
match:
  message:
    - 'could not broadcast input array from shape (?P<got>\([\d, ]*\)) into shape (?P<want>\([\d, ]*\))'
    - 'could not broadcast input array'
confidence: medium
cause:
  - >-
    The array expects shape {want} and the sample is {got}: height and width are swapped{'' if len(dims(got)) > 1 and
    dims(got)[0] != dims(got)[1] and dims(got)[:2] == [dims(want)[1], dims(want)[0]] else None}. `cv2.resize` and Pillow
    take (width, height), while arrays are (height, width).
  - >-
    NumPy is making one array from samples of different sizes, and one is {got}{'' if dims(got)[:len(dims(want))] ==
    dims(want) and len(dims(got)) > len(dims(want)) else None}. Sequences differ in length, or images in size or
    channels, because the data was not preprocessed to one shape.{' If the array was allocated beforehand, the sample
    just has an extra axis of size 1.' if dims(got)[-1] == 1 else ''}
  - >-
    The array was preallocated for {dims(want)[0]} items, and {dims(got)[0]} were loaded{'' if len(dims(got)) >= 4 and
    dims(got)[1:] == dims(want)[1:] else None}. A hard-coded sample count, batch size or number of frames does not match
    your data.
  - >-
    A vector of length {dims(got)[0]} is copied into a row of length {dims(want)[0]}{'' if len(dims(got)) == 1 and
    len(dims(want)) == 1 else None}. Either a sequence is shorter or longer than the fixed length, or the configured
    feature or embedding dimension does not match the vectors that were loaded.
  - >-
    The array has a fixed shape{', ' + want + ', and the sample is ' + got if got else ' that this sample does not
    have'}. If the channels differ, an image is grayscale or RGBA. Otherwise an image or volume has a different size and
    was not resized, a sequence is shorter or longer than the fixed length, width and height are swapped (cv2.resize
    takes width first), or a crop runs over the edge.
fixes:
  - summary: Swap the two sizes in the resize or the config, or transpose the data.
    when: len(dims(got)) > 1 and dims(got)[0] != dims(got)[1] and dims(got)[:2] == [dims(want)[1], dims(want)[0]]
  - summary: >-
      Two items in place of an array are usually a tuple: unpack it, and store only the array. A Gym `reset()` may
      return (observation, info) where only the observation is expected.
    when: >-
      dims(got) == [2] and len(dims(want)) > 1
  - summary: >-
      Pad or truncate each sequence to length {dims(want)[0]}. For word vectors or features, set the embedding dimension
      to {dims(got)[0]}, or load the file that has {dims(want)[0]} dimensions.
    when: >-
      len(dims(got)) == 1 and len(dims(want)) == 1
  - summary: >-
      If every sample ends in an axis of size 1, drop it with `x[..., 0]`, or allocate the array with it.
    when: >-
      dims(got) == dims(want) + [1]
  - summary: >-
      Preprocess every sample to the same shape before `np.array`: resize images and convert them to RGB, and pad or
      truncate sequences. `{{x.shape for x in samples}}` lists the shapes. Keep arrays that are meant to differ in a
      list or tuple.
    when: >-
      len(dims(got)) > len(dims(want)) and dims(got)[:len(dims(want))] == dims(want)
  - summary: >-
      Convert every image to the same channels (`.convert("RGB")`) and resize or pad it to {want or "the array's shape"}
      before storing it, or allocate the array at the size of your data.
    when: not got or not (len(dims(got)) > len(dims(want)) and dims(got)[:len(dims(want))] == dims(want))
  - summary: >-
      If the array holds boxes, frames or tokens, raise its maximum length, and truncate, pad or skip the samples that
      do not fit. If it holds the whole data set, correct the hard-coded sample count.
references:
  - https://github.com/numpy/numpy/blob/main/numpy/_core/src/common/array_assign.c
  - https://github.com/agrimgupta92/sgan/issues/107
examples:
  - log: |
      ValueError: could not broadcast input array from shape (48,64,3) into shape (64,48,3)
  - says: "before `np.array`"
    log: |
      ValueError: could not broadcast input array from shape (500,12) into shape (500,)
  - says: "that this sample does not have"
    log: |
      ValueError: could not broadcast input array from shape (90,64,3) into shape (64,64
  - says: "usually a tuple"
    log: |
      ValueError: could not broadcast input array from shape (2,) into shape (10,10,3)
near_misses:
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/stable_baselines3/common/vec_env/dummy_vec_env.py", line 31, in _save_obs
          self.buf_obs[key][env_idx] = obs
      ValueError: could not broadcast input array from shape (11,) into shape (10,)
