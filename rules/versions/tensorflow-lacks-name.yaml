title: 'The installed TensorFlow is not the version that this code was written for'
match:
  - message: &python_2 '''module'' object has no attribute ''(?P<name>\w+)'
    source: '\b(?:tf|K|keras|slim)\.'
    # A name that came or went before 2.0 has a rule that says when.
    unless: &dated
      - lookup:
          table: api-changes
          key: &keys
            - "tensorflow{failing_line.partition('.' + name)[0].rpartition('tf')[2]}.{name}"
            - 'tensorflow{sought_in[2:]}.{name}'
        when: "removed != '2.0'"
      - lookup: {table: history/tensorflow, key: *keys}
        when: not only and version(removed or 0) < (2, 0)
  - message: *python_2
    when: sought_in.split('.')[0] in ('tf', 'tensorflow', 'K', 'slim', 'learn')
    unless: *dated
  - {type: AttributeError, message: '^(?P<name>flag_values_dict|flags_into_string|append_flags_into_file)$'}
reads: sought_in
confidence: medium
cause: >-
  The installed TensorFlow or Keras has no `{name}`. Under Python 2, TensorFlow is usually too old for the code, though
  it can also be too new: the API changed with nearly every release between 0.x and 1.15, and 2.0 dropped much of it.
fixes:
  - summary: >-
      Upgrade TensorFlow, or install the exact version that the project's README names. `python -c "import tensorflow as
      tf; print(tf.__version__)"` shows yours.
    kind: environment
  - summary: >-
      Replace `{name}` with its spelling in the installed version. If that is 2.0 or later, look under `tf.compat.v1`.
references:
  - https://github.com/tkipf/gcn/issues/8
  - https://github.com/loliverhennigh/Steady-State-Flow-With-Neural-Nets/issues/1
examples:
  - log: |
      Traceback (most recent call last):
        File "net.py", line 12, in build
          x = tf.nn.fancy_swish(x)
      AttributeError: 'module' object has no attribute 'fancy_swish'
  - says: usually too old
    log: |
      Traceback (most recent call last):
        File "train.py", line 30, in main
          if tf.gfile.Exists(folder):
      AttributeError: 'module' object has no attribute 'gfile'
