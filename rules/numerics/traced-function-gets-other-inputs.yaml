title: The inputs do not match the signature of a traced or saved function
match:
  message:
    - 'Could not find matching (?:concrete )?function to call loaded from the SavedModel'
    - 'Structure of Python function inputs does not match input_signature'
    - 'Python inputs incompatible with input_signature'
    - 'Binding inputs to tf\.function failed due to .?Can not cast'
capture:
  - '(?:input_signature:? \W*|to )TensorSpec\(shape=(?P<spec>\([^)]*\)), dtype=tf\.(?P<dtype>\w+)'
confidence: medium
cause:
  - >-
    The function was exported for a batch of strings, {spec if dtype == 'string' and len(dims(spec)) == 1 else None},
    and the input has another dtype or shape. A TF Hub text model takes raw sentences, not token ids, and a Keras
    `Input` defaults to float32 and adds an axis.
  - >-
    The model was exported for {dtype} images of shape {spec if len(dims(spec)) == 4 and dims(spec)[-1] == 3 else None},
    and this input does not match that signature. Usually an image is grayscale or has an alpha channel (RGBA), so it
    does not have 3 channels. Otherwise the batch axis is missing, or the image size or dtype differs.
  - >-
    A SavedModel, a TF Hub layer or a `tf.function` with an `input_signature` accepts only the shapes and dtypes of the
    signature that it was traced with, and the message lists both sides. Usually the batch axis is missing, the dtype is
    float64 or int64, or the image size or number of channels differs.
fixes:
  - summary: >-
      Pass a 1-D batch of strings, and declare the input as `Input(shape=(), dtype=tf.string)`.
    when: dtype == 'string' and len(dims(spec)) == 1
  - summary: >-
      Load every image with `.convert("RGB")`, resize it if the signature fixes a size, and pass `tf.cast(image[None],
      tf.{dtype})`.
    when: len(dims(spec)) == 4 and dims(spec)[-1] == 3
  - summary: >-
      Cast and reshape the input to the listed spec, as in `tf.cast(x[None], tf.float32)`, and pass a dict or a list
      as it shows.
  - summary: >-
      For a Hub model, use the preprocessing and call style of that exact model version. For your own, save it again
      with `None` for sizes that vary.
references:
  - https://github.com/tensorflow/tensorflow/blob/v1.15.0/tensorflow/python/saved_model/function_deserialization.py
examples:
  - log: |
      ValueError: Could not find matching concrete function to call loaded from the SavedModel. Got:
  - says: "RGBA"
    origin: reproduced
    log: |
      TypeError: Binding inputs to tf.function failed due to `Can not cast TensorSpec(shape=(1, 4, 4, 4), dtype=tf.uint8, name=None) to TensorSpec(shape=(1, None, None, 3), dtype=tf.uint8, name=None)`.
  - says: "batch of strings"
    origin: reproduced
    log: |
      TypeError: Binding inputs to tf.function failed due to `Can not cast TensorSpec(shape=(1, 4), dtype=tf.float32, name=None) to TensorSpec(shape=(None,), dtype=tf.string, name=None)`.
