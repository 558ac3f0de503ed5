title: 'A feed_dict key is not a placeholder, because its name was overwritten'
match:
  - message: 'unhashable type: ''(?:numpy\.ndarray|list|Series|DataFrame)'''
    source: 'feed_dict|sess\w*\.run\('
  - message: 'Cannot interpret feed_dict key as Tensor: Can ?not convert an? (?:int|float|bool)\w* into a Tensor'
confidence: medium
cause: >-
  The keys of `feed_dict` must be single placeholders. One name was reused for the data, a number or a result of
  `sess.run`, or it is a list of placeholders.
fixes:
  - summary: >-
      Rename the batch and the results, so that the keys stay placeholders: `sess.run(train_op, {{x: x_batch, y: y_batch}})`.
  - summary: >-
      Feed a list of placeholders one by one: `dict(zip(placeholders, values))`.
references:
  - https://github.com/tensorflow/tensorflow/blob/v1.15.0/tensorflow/python/client/session.py
examples:
  - log: |
      TypeError: Cannot interpret feed_dict key as Tensor: Can not convert a float into a Tensor.
  - log: |
      Traceback (most recent call last):
        File "fit.py", line 62, in <module>
          sess.run(step, feed_dict={images: images})
      TypeError: unhashable type: 'numpy.ndarray'
