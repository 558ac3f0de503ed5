title: An operation, or None, is used where TensorFlow needs a tensor
match:
  message:
    - 'The name .(?P<name>[\w/.-]+). refers to an Operation, not a Tensor'
    - 'The name .(?P<name>[\w/.-]+). looks like an \(invalid\) Operation name, not a Tensor'
    - 'Can.t convert Operation .(?P<operation>[\w/.-]+). to Tensor'
    - 'Can not convert a NoneType into a Tensor or Operation'
confidence: medium
cause:
  - "`{name}` names an operation. The name of its output tensor ends in the output's index, and that `:0` is missing."
  - >-
    `{operation}` is an operation, which runs for its effect and has no value. A train op, `tf.group` or `no_op` is returned
    or passed where a tensor is needed, or the graph was asked for an operation in place of its output.
  - >-
    None was fetched, or listed as a dependency or an update. It usually comes from a function with no `return`, from the
    gradient of a variable that the loss does not use, or from an op that ran eagerly and so returned nothing.
fixes:
  - summary: Write `{name}:0`, or call `get_operation_by_name` if the operation itself is meant.
  - summary: >-
      Use the operation's output, `op.outputs[0]`. If it has none, return a tensor after it: `with
      tf.control_dependencies([op]): return tf.identity(loss)`.
    when: operation
  - summary: Print the list that is passed, and return the missing op from the function that builds it, or leave out the entries that are None.
    when: not name and not operation
references: [https://github.com/tensorflow/tensorflow/blob/master/tensorflow/python/framework/ops.py]
examples:
  - says: logits/BiasAdd:0
    log: "ValueError: The name 'logits/BiasAdd' refers to an Operation, not a Tensor."
  - says: control_dependencies
    log: "TypeError: Can't convert Operation 'train_step' to Tensor"
