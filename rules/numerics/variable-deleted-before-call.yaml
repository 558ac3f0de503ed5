title: A traced function uses variables that were garbage collected
match:
  message: 'Called a function referencing variables which have been deleted'
confidence: high
cause: >-
  A `tf.function` holds only weak references to its variables. Either the loaded model went out of scope while its
  signature was still in use, or the variables were created as locals and no object keeps them.
fixes:
  - summary: >-
      Keep the loaded object alive: `model = tf.saved_model.load(path)`, and only then `model.signatures[...]`. Return or
      store both.
  - summary: Create each variable and layer in `__init__` or `build`, and assign it to an attribute of the model.
references: [https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/func_graph.py]
examples:
  - log: "AssertionError: Called a function referencing variables which have been deleted."
