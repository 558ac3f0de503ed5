title: The checkpoint was saved from a different graph
match:
  message:
    - 'Key (?P<name>\S+) not found in checkpoint'
    - 'Tensor name "(?P<name>[^"]+)" not found in checkpoint'
    - 'Restoring from checkpoint failed\. This is most likely due to a Variable name'
    - 'Some Python objects were not bound to checkpointed values'
    - 'Found \d+ Python objects that were not bound to checkpointed values'
    - 'Nothing except the root object matched a checkpointed value'
    - 'Unresolved object in checkpoint'
    - '\bKey not found in checkpoint'
capture:
  - '(?:Key |Tensor name ")(?P<scope>[\w-]+)/(?P=scope)/\S+ not found'
confidence: medium
cause:
  - >-
    The variable `{name}` has the scope `{scope}` twice, and the checkpoint has no such name. The network is built
    inside an extra variable scope, which prefixes every name.
  - >-
    The model has a variable{' `' + name + '`' if name else ''} that is missing from the checkpoint. Either the model
    folder still holds an old checkpoint of an earlier architecture, or the checkpoint belongs to a different model
    (another head, other flags or another version of the code). Building the graph twice also does it, because the names
    get a suffix.
fixes:
  - summary: >-
      Remove the outer `{scope}` scope, or give the Saver a dict from the checkpoint's names to the variables.
    when: scope
  - summary: >-
      Train into a new, empty model_dir, or delete the old checkpoints there: they are restored before any pretrained one.
  - summary: >-
      In the Object Detection API, set `fine_tune_checkpoint_type: "detection"` for a model-zoo detector, and use the
      config that came with that checkpoint.
    when: 'name is None'
    set: {key: fine_tune_checkpoint_type, to: detection}
  - summary: >-
      Use the matching checkpoint, and build the model with the same definition, flags and TensorFlow version as the run
      that saved it{': RNN variables were renamed in 1.2' if name and ('cell' in name or 'rnn' in name) else ''}.
  - summary: >-
      To skip the missing variables, give the Saver a `var_list` without them. In a notebook, call
      `tf.compat.v1.reset_default_graph()` before building.
references:
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/training/saver.py
  - https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/checkpoint/checkpoint.py
  - https://github.com/Kyubyong/expressive_tacotron/issues/9
  - https://github.com/tensorflow/benchmarks/issues/311
  - https://github.com/HYPJUDY/Decouple-SSAD/issues/24
examples:
  - says: dense_1/bias
    log: |
      NotFoundError: Key dense_1/bias not found in checkpoint
  - says: 'scope `net` twice'
    log: |
      NotFoundError: Key net/net/conv1/weights not found in checkpoint
  - log: |
      NotFoundError: Key not found in checkpoint
near_misses:
  - log: |
      NotFoundError: Key dense_2/bias/Momentum not found in checkpoint
