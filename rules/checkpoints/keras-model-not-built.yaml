title: The Keras model is not built yet, so it has no weights
match:
  message:
    - 'Unable to load weights saved in HDF5 format into a subclassed Model which has not created its variables'
    - 'You are (?:loading weights into|saving) a model that has not yet been built'
    - 'This model has not yet been built'
    - 'You tried to call .?count_params.? on .{1,80}isn.t built'
    - 'Sequential model \S+ has no defined (?:input|output)(?: shape|s)? yet'
    - 'Weights for model \S+ have not yet been created'
    - 'cannot be saved (?:either )?because the input shapes? (?:have not been set|is not available)'
confidence: high
cause: >-
  Keras creates weights when the model first learns its input shape. This one is subclassed, or Sequential with no input
  shape, and has not been called on data before it is loaded, saved or summarised.
fixes:
  - summary: Call the model once on a batch first, or start it with `keras.Input(shape=...)`.
  - summary: >-
      To save it, run `model.predict` or `model.fit` first: in older TensorFlow 2 releases, calling the model directly
      does not record its input shape.
    when: '''cannot be saved'' in error_message'
  - summary: >-
      Or call `model.build((None, ...))` with the shape of one batch. A subclassed model needs a `call` method for
      either.
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/saving/saving_lib.py
  - https://github.com/keras-team/keras/blob/v2.15.0/keras/engine/training.py
examples:
  - log: |
      ValueError: You are loading weights into a model that has not yet been built. Try building the model first
  - log: |
      ValueError: You tried to call `count_params` on layer 'encoder', but the layer isn't built.
