title: No gradient reaches any of the model's variables
match:
  - message: 'No gradients provided for any variable'
capture:
  - '\.(?P<fit>fit|fit_generator|train_on_batch)\('
confidence: medium
cause:
  - >-
    The loss that `{fit}` computes does not depend on the weights. Most often it got no labels: `y` is missing, or the data
    set or generator yields only inputs, or a list in place of an (inputs, labels) tuple. Otherwise compile() has no loss,
    or a custom loss or layer is not differentiable (argmax, round, a cast to integers, NumPy).
  - >-
    The loss is not connected to the weights in a differentiable way, so every gradient is None. Either it goes through
    argmax, round, a cast to integers or NumPy, the forward pass or loss ran outside the GradientTape, or fit() got no labels
    or loss. In TensorFlow 1 code, labels and logits may be swapped, or the weights are constants of a frozen graph.
fixes:
  - summary: >-
      In TensorFlow 1, give the loss its arguments by name, `labels=` and `logits=`: code for 0.x has them in the other
      order. Make sure that `var_list` holds this model's variables, or install the TensorFlow version in the project's
      requirements.
    when: "'check your graph' in error_message"
  - summary: >-
      Give fit() the labels: pass `y`, or make the dataset or generator yield the tuple (inputs, labels); an autoencoder
      takes `fit(x, x)`. compile() needs a loss too.
    when: "'apply_gradients' not in (user_source or '') and 'check your graph' not in error_message"
  - summary: >-
      Call the model and compute the whole loss inside `with tf.GradientTape()`, using `model(x)` and not predict(). Give
      `minimize` a function that computes the loss.
    when: "'check your graph' not in error_message"
  - summary: >-
      Compute the loss from the raw logits or probabilities with differentiable TensorFlow operations: no argmax, round,
      comparison, `.numpy()` or new `tf.Variable` on the way.
  - summary: To train a model that was loaded from a frozen .pb file, restore its checkpoint or SavedModel instead.
    when: "'check your graph' in error_message"
references:
  - https://github.com/keras-team/keras/blob/master/keras/src/optimizers/base_optimizer.py
  - https://github.com/andrewliao11/CoGAN-tensorflow/issues/4
examples:
  - origin: reproduced
    log: |
      ValueError: No gradients provided for any variable.
  - says: Most often it got no labels
    log: |
      Traceback (most recent call last):
        File "train.py", line 30, in <module>
          model.fit(images, epochs=3)
      ValueError: No gradients provided for any variable: ['dense/kernel:0', 'dense/bias:0'].
