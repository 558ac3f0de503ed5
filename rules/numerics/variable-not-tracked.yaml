title: A traced function uses a variable that no object keeps
match:
  message:
    - 'Called a function referencing variables which have been deleted'
    - 'Tried to export a function which references (?:an )?.?untracked.? (?:resource|object)'
confidence: medium
cause: >-
  A `tf.function` holds only weak references to its variables and tables, and saving finds only those that are attributes
  of the model. This one is untracked: it is a local, global or class-level variable, or it belongs to a loaded model
  that was garbage collected while its signature was still in use.
fixes:
  - summary: >-
      Keep the loaded object alive: `model = tf.saved_model.load(path)`, and only then `model.signatures[...]`. Return or
      store both.
    when: "'deleted' in error_message"
  - summary: >-
      Create each variable, layer and lookup table in `__init__` or `build`, and assign it to an attribute of the model
      (`self.table = ...`). Replace a Lambda layer that uses one with a subclassed layer.
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/func_graph.py
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/eager/polymorphic_function/saved_model_exported_concrete.py
examples:
  - says: Keep the loaded object alive
    log: "AssertionError: Called a function referencing variables which have been deleted."
  - log: "AssertionError: Tried to export a function which references an 'untracked' resource."
