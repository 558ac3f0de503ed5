title: 'The model or layer has no input or output tensor yet'
match:
  - message:
      - 'has never been called and thus has no defined (?:input|output)'
      - 'Layer \S+ (?:has no inbound nodes|is not connected, no input to return)'
      - 'The first layer in a Sequential model must get an'
capture:
  - 'The (?P<first>first layer) in a Sequential'
confidence: medium
cause:
  - >-
    The {first} of the Sequential model has no input shape, and this Keras version cannot infer it from the data.
  - >-
    `.input` and `.output` exist only once a layer has been called on a symbolic `keras.Input`. A subclassed model, or a
    Sequential one with no declared input, has not been built that way, and Keras 3 is stricter about this than version
    2.
fixes:
  - summary: >-
      Start the model with `keras.Input(shape=...)`, or give the first layer an `input_shape`.
      For a Sequential model in Keras 3, use `model.inputs` and
      `model.layers[-1].output`.
  - summary: >-
      If the code is unchanged, it was written for an older Keras: downgrade to the version that it names, or stay on
      Keras 2 with `pip install tf-keras` and `TF_USE_LEGACY_KERAS=1`.
    kind: environment
  - summary: >-
      For a subclassed model, build a functional one: `keras.Model(x, model.call(x))`.
references:
  - https://github.com/keras-team/keras/blob/2.2.4/keras/engine/base_layer.py
  - https://github.com/ob-f/OpenBot/pull/514
examples:
  - log: |
      AttributeError: The layer sequential_2 has never been called and thus has no defined input.
  - says: 'has no input shape'
    log: |
      ValueError: The first layer in a Sequential model must get an `input_shape` or `batch_input_shape` argument.
