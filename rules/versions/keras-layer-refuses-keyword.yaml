title: The installed Keras has no layer argument `{keyword}`
match:
  message: 'Keyword argument not understood:\W+(?:u'')?(?P<keyword>\w+)'
  unless: {message: 'deserializ'}
capture: '(?P<loading>load_model|from_config|model_from_json|deserialize)'
confidence: medium
cause:
  - >-
    `{loading and keyword}` is in a layer's saved config, and that layer does not take it here. Either the model was saved
    by a newer or different Keras or TensorFlow version than the one that loads it, or a custom layer's `get_config`
    returns a key that its `__init__` does not accept.
  - >-
    The layer does not know `{keyword}`, so it went on to the base `Layer`, which refuses it. The code or saved model is for
    a newer or older Keras version than the installed one, the argument is misspelt or belongs to another layer, or a
    custom layer hands its own argument to `super().__init__`.
fixes:
  - summary: Upgrade or downgrade Keras and TensorFlow to the version that saved the model or that the project names.
    kind: environment
  - summary: In a custom layer, name `{keyword}` as a parameter of `__init__`, and pass only the remaining `**kwargs` to `super().__init__`.
  - summary: Build the model in code and call `load_weights`, which does not read the saved config.
    when: loading
  - summary: Remove `{keyword}` from the call or the config, or rename it to what the layer's documentation shows for your version.
    set: {key: "{keyword}", remove: true}
references: [https://github.com/keras-team/keras/blob/2.2.4/keras/engine/base_layer.py]
examples:
  - says: hands its own argument
    log: "TypeError: ('Keyword argument not understood:', 'fancy_mode')"
  - says: saved config
    log: |
      Traceback (most recent call last):
        File "predict.py", line 8, in <module>
          model = load_model("net.h5")
      TypeError: ('Keyword argument not understood:', 'groups')
