title: The optimizer was given no trainable parameters
match:
  - message:
      - 'optimizer got an empty parameter list'
      - 'No variables to optimize'
      - 'froze the entire model with no trainable parameters left'
  - {message: 'list index out of range', source: 'self\._(?:parameter_list|param_groups)\[0\]'}
  - message: '\[(?P<mlx>grad)\] Must specify at least one argument'
capture:
  - 'No (?P<variables>variables) to optimize'
confidence: medium
cause:
  - >-
    MLX has no trainable parameters to differentiate{mlx and ''}. Every layer is frozen, usually because the LoRA keys
    matched no layer of this model.
  - >-
    The graph has no trainable {variables} when `minimize` is called. The weights are constants or placeholders, the
    model is built later or in another graph, or the scope that selects `var_list` matches no name.
  - >-
    The model has no registered parameters to optimize. Layers kept in a plain Python list or a local variable, and
    tensors that are not an `nn.Parameter`, are not registered. Otherwise a `requires_grad` filter found every layer
    frozen, `__init__` is misspelt, or a generator of parameters was already used up.
fixes:
  - summary: >-
      Create the weights with `tf.Variable` before `minimize`, and print `tf.trainable_variables()` to check the scope
      of `var_list`.
    when: variables
  - summary: >-
      Assign the layers to attributes of `self`, keep lists of them in `nn.ModuleList` (`nn.LayerList` in Paddle), and
      wrap learned tensors in `nn.Parameter`. Then pass `model.parameters()` to the optimizer (`parameters=` in Paddle).
    when: not (variables or mlx)
  - summary: >-
      Leave at least the head unfrozen, and make sure that the name filter, scope or LoRA target list matches some
      parameters.
    kind: config
  - summary: If a setting freezes every layer, turn it off.
    set: {setting: frozen, was: true, to: false}
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/optim/optimizer.py
  - https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/optimizer/optimizer.py
examples:
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.11/site-packages/paddle/optimizer/adam.py", line 499, in step
          if not isinstance(self._parameter_list[0], dict):
      IndexError: list index out of range
  - log: |
      ValueError: optimizer got an empty parameter list
  - says: 'tf.Variable'
    log: |
      ValueError: No variables to optimize.
  - says: 'LoRA keys'
    log: |
      ValueError: [grad] Must specify at least one argument.
