title: The model's Input has a fixed batch size
match:
  message: '(?:value (?P<given>\d+) is )?incompatible with the specified batch size of your Input Layer(?:: (?P<fixed>\d+))?'
confidence: high
cause:
  - The Input layer was built with a fixed batch dimension of {fixed} (`batch_shape`, `batch_input_shape` or `batch_size`), but `fit`, `evaluate` or `predict` is called with batches of {given}.
  - The Input layer was built with a fixed batch dimension (`batch_shape`, `batch_input_shape` or `batch_size`), and `fit`, `evaluate` or `predict` is called with another batch size.
fixes:
  - summary: Pass `batch_size={fixed or 'N'}`, the Input's own, to each of these calls. The data's first axis must count samples, in a multiple of that size.
    set: {setting: batch_size, to: "{fixed}", was: "{given}", certainty: placeholder}
  - summary: Unless the model needs a fixed batch, as a stateful RNN does, declare `Input(shape=...)` without the batch dimension.
references: [https://github.com/keras-team/keras/blob/v2.15.0/keras/engine/training_v1.py]
examples:
  - says: batch_size=16
    log: "ValueError: The `batch_size` argument value 64 is incompatible with the specified batch size of your Input Layer: 16"
