title: A custom Keras layer or model cannot be saved whole
match:
  - message:
      - 'has arguments .{0,200}in `?(?:__)?init(?:__)?`? and therefore must override `?get_config'
      - 'Layers with arguments in `?(?:__)?init(?:__)?`? must override `?get_config'
      - 'was created by passing non-serializable argument values'
      - 'Learning rate schedule .{0,80}must override .?get_config'
      - 'Saving the model to HDF5 format requires the model to be a Functional model or a Sequential'
  - message: 'Currently .?save.? requires model to be a graph network'
confidence: high
cause: >-
  Saving a whole model serializes each layer's config. A custom layer or learning-rate schedule does not implement
  `get_config`, or the model is subclassed, which the HDF5 (.h5) format does not support.
fixes:
  - summary: >-
      Add `get_config`, returning `super().get_config()` plus the constructor's arguments, and save as .keras.
  - summary: 'Save only the weights: `save_weights_only=True`, or `model.save_weights`.'
    set: {key: save_weights_only, to: true}
references:
  - https://github.com/keras-team/keras/blob/v2.15.0/keras/engine/base_layer.py
  - https://github.com/keras-team/keras/blob/master/keras/src/ops/operation.py
examples:
  - log: |
      NotImplementedError: Layer Patches has arguments ['size'] in `__init__` and therefore must override `get_config()`.
  - log: |
      NotImplementedError: Currently `save` requires model to be a graph network.
