keras.preprocessing.image.ImageDataGenerator: {pkg: keras, removed: "3.0", use: "import it from `tensorflow.keras.preprocessing.image`, or use `keras.utils.image_dataset_from_directory`", back: &back-3-0 'Stay on Keras 2, with `pip install "tensorflow<2.16"`, or `pip install tf-keras` and `TF_USE_LEGACY_KERAS=1` with imports from `tensorflow.keras`.', note: &note-3-0 "TensorFlow 2.16 and later install Keras 3."}
keras.preprocessing.text: {pkg: keras, removed: "3.0", use: "import from `tensorflow.keras.preprocessing.text`, or use `layers.TextVectorization`", back: *back-3-0, note: *note-3-0}
keras.layers.experimental: {pkg: keras, removed: "3.0", use: "drop `experimental.preprocessing`, as in `layers.Rescaling`", back: *back-3-0, note: *note-3-0}
keras.optimizers.experimental: {pkg: keras, removed: "3.0", use: "drop `experimental`", back: *back-3-0, note: *note-3-0}
keras.__internal__: {pkg: keras, removed: "3.0", use: "import from `tf_keras`", back: *back-3-0, note: *note-3-0}
keras.src.engine: {pkg: keras, removed: "3.0", use: "import from `keras` itself", back: *back-3-0, note: *note-3-0}
keras.layers.LocallyConnected1D: {pkg: keras, removed: "3.0", use: "import it from `tf_keras.layers`", back: *back-3-0, note: *note-3-0}
keras.layers.LocallyConnected2D: {pkg: keras, removed: "3.0", use: "import it from `tf_keras.layers`", back: *back-3-0, note: *note-3-0}
keras.layers.AbstractRNNCell: {pkg: keras, removed: "3.0", use: "import it from `tf_keras.layers`", back: *back-3-0, note: *note-3-0}
keras.layers.DenseFeatures: {pkg: keras, removed: "3.0", use: "import it from `tf_keras.layers`", back: *back-3-0, note: *note-3-0}
keras.backend.flatten: {pkg: keras, removed: "3.0", use: "write `keras.ops.ravel`", back: *back-3-0, note: *note-3-0}
keras.backend.sum: {pkg: keras, removed: "3.0", use: "write `keras.ops.sum`", back: *back-3-0, note: *note-3-0}
keras.backend.mean: {pkg: keras, removed: "3.0", use: "write `keras.ops.mean`", back: *back-3-0, note: *note-3-0}
keras.backend.shape: {pkg: keras, removed: "3.0", use: "write `keras.ops.shape`", back: *back-3-0, note: *note-3-0}
keras.backend.reshape: {pkg: keras, removed: "3.0", use: "write `keras.ops.reshape`", back: *back-3-0, note: *note-3-0}
keras.backend.cast: {pkg: keras, removed: "3.0", use: "write `keras.ops.cast`", back: *back-3-0, note: *note-3-0}
keras.backend.clip: {pkg: keras, removed: "3.0", use: "write `keras.ops.clip`", back: *back-3-0, note: *note-3-0}
keras.backend.square: {pkg: keras, removed: "3.0", use: "write `keras.ops.square`", back: *back-3-0, note: *note-3-0}
keras.backend.sqrt: {pkg: keras, removed: "3.0", use: "write `keras.ops.sqrt`", back: *back-3-0, note: *note-3-0}
keras.backend.exp: {pkg: keras, removed: "3.0", use: "write `keras.ops.exp`", back: *back-3-0, note: *note-3-0}
keras.backend.log: {pkg: keras, removed: "3.0", use: "write `keras.ops.log`", back: *back-3-0, note: *note-3-0}
keras.backend.abs: {pkg: keras, removed: "3.0", use: "write `keras.ops.abs`", back: *back-3-0, note: *note-3-0}
keras.backend.dot: {pkg: keras, removed: "3.0", use: "write `keras.ops.dot`", back: *back-3-0, note: *note-3-0}
keras.backend.round: {pkg: keras, removed: "3.0", use: "write `keras.ops.round`", back: *back-3-0, note: *note-3-0}
keras.backend.max: {pkg: keras, removed: "3.0", use: "write `keras.ops.max`", back: *back-3-0, note: *note-3-0}
keras.backend.maximum: {pkg: keras, removed: "3.0", use: "write `keras.ops.maximum`", back: *back-3-0, note: *note-3-0}
keras.backend.concatenate: {pkg: keras, removed: "3.0", use: "write `keras.ops.concatenate`", back: *back-3-0, note: *note-3-0}
keras.backend.expand_dims: {pkg: keras, removed: "3.0", use: "write `keras.ops.expand_dims`", back: *back-3-0, note: *note-3-0}
keras.backend.transpose: {pkg: keras, removed: "3.0", use: "write `keras.ops.transpose`", back: *back-3-0, note: *note-3-0}
keras.backend.sigmoid: {pkg: keras, removed: "3.0", use: "write `keras.ops.sigmoid`", back: *back-3-0, note: *note-3-0}
keras.backend.softmax: {pkg: keras, removed: "3.0", use: "write `keras.ops.softmax`", back: *back-3-0, note: *note-3-0}
keras.backend.int_shape: {pkg: keras, removed: "3.0", use: "write `x.shape`", back: *back-3-0, note: *note-3-0}
keras.backend.get_value: {pkg: keras, removed: "3.0", use: "write `variable.numpy()`", back: *back-3-0, note: *note-3-0}
keras.backend.set_value: {pkg: keras, removed: "3.0", use: "write `variable.assign(value)`", back: *back-3-0, note: *note-3-0}
keras.backend.variable: {pkg: keras, removed: "3.0", use: "write `keras.Variable`", back: *back-3-0, note: *note-3-0}
keras.backend.random_normal: {pkg: keras, removed: "3.0", use: "write `keras.random.normal`", back: *back-3-0, note: *note-3-0}
keras.backend.function: {pkg: keras, removed: "3.0", use: "build a `keras.Model` of those tensors", back: *back-3-0, note: *note-3-0}
keras.backend.learning_phase: {pkg: keras, removed: "3.0", use: "use the `training` argument of `call`", back: *back-3-0, note: *note-3-0}
keras.backend.gradients: {pkg: keras, removed: "3.0", use: "use `tf.GradientTape`", back: *back-3-0, note: *note-3-0}
Sequential.fit_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `fit`", back: *back-3-0, note: *note-3-0}
Sequential.predict_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `predict`", back: *back-3-0, note: *note-3-0}
Sequential.evaluate_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `evaluate`", back: *back-3-0, note: *note-3-0}
Functional.fit_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `fit`", back: *back-3-0, note: *note-3-0}
Functional.predict_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `predict`", back: *back-3-0, note: *note-3-0}
Functional.evaluate_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `evaluate`", back: *back-3-0, note: *note-3-0}
Model.fit_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `fit`", back: *back-3-0, note: *note-3-0}
Model.predict_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `predict`", back: *back-3-0, note: *note-3-0}
Model.evaluate_generator: {pkg: keras, removed: "3.0", use: "pass the generator to `evaluate`", back: *back-3-0, note: *note-3-0}
Dense.output_shape: {pkg: keras, removed: "3.0", use: "write `layer.output.shape`", back: *back-3-0, note: *note-3-0}
Dense.input_shape: {pkg: keras, removed: "3.0", use: "write `layer.input.shape`", back: *back-3-0, note: *note-3-0}
Conv2D.output_shape: {pkg: keras, removed: "3.0", use: "write `layer.output.shape`", back: *back-3-0, note: *note-3-0}
Conv2D.input_shape: {pkg: keras, removed: "3.0", use: "write `layer.input.shape`", back: *back-3-0, note: *note-3-0}
InputLayer.output_shape: {pkg: keras, removed: "3.0", use: "write `layer.output.shape`", back: *back-3-0, note: *note-3-0}
InputLayer.input_shape: {pkg: keras, removed: "3.0", use: "write `layer.input.shape`", back: *back-3-0, note: *note-3-0}
'*.reset_states': {pkg: keras, removed: "3.0", use: "write `reset_state()` for a metric, and reset each RNN layer for a model", back: *back-3-0, note: *note-3-0}
fit(workers): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
fit(use_multiprocessing): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
fit(max_queue_size): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
predict(workers): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
predict(use_multiprocessing): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
predict(max_queue_size): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
evaluate(workers): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
evaluate(use_multiprocessing): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
evaluate(max_queue_size): {pkg: keras, removed: "3.0", use: "remove it, or pass it to the constructor of `keras.utils.PyDataset`", obsolete: true, back: *back-3-0, note: *note-3-0}
ModelCheckpoint(period): {pkg: keras, removed: "3.0", use: "write `save_freq`", back: *back-3-0, note: "Lightning, which also had it, calls it `every_n_epochs` since 1.5."}
compile(sample_weight_mode): {pkg: keras, removed: "3.0", use: "remove it", obsolete: true, back: *back-3-0, note: *note-3-0}
compile(options): {pkg: keras, removed: "3.0", use: "remove it", obsolete: true, back: *back-3-0, note: *note-3-0}
Embedding(input_length): {pkg: keras, removed: "3.0", use: "remove it", obsolete: true, back: *back-3-0, note: *note-3-0}
LSTM(batch_input_shape): {pkg: keras, removed: "3.0", use: "start the model with `keras.Input(batch_shape=...)`", back: *back-3-0, note: *note-3-0}
GRU(batch_input_shape): {pkg: keras, removed: "3.0", use: "start the model with `keras.Input(batch_shape=...)`", back: *back-3-0, note: *note-3-0}
Dense(batch_input_shape): {pkg: keras, removed: "3.0", use: "start the model with `keras.Input(batch_shape=...)`", back: *back-3-0, note: *note-3-0}
Conv2D(batch_input_shape): {pkg: keras, removed: "3.0", use: "start the model with `keras.Input(batch_shape=...)`", back: *back-3-0, note: *note-3-0}
Embedding(batch_input_shape): {pkg: keras, removed: "3.0", use: "start the model with `keras.Input(batch_shape=...)`", back: *back-3-0, note: *note-3-0}
BatchNormalization(fused): {pkg: keras, removed: "3.0", use: "remove it", obsolete: true, back: *back-3-0, note: *note-3-0}
TensorBoard(batch_size): {pkg: keras, removed: "3.0", use: "remove it", obsolete: true, back: *back-3-0, note: *note-3-0}
TensorBoard(write_grads): {pkg: keras, removed: "3.0", use: "remove it", obsolete: true, back: *back-3-0, note: *note-3-0}
'add_weight[shape]': {pkg: keras, changed: "3.0", use: 'write `add_weight(name="w", shape=...)`', back: *back-3-0, note: "the first parameter of `add_weight` is `shape`, not `name`"}
keras.engine: {pkg: keras, removed: "2.13", use: "import `Layer`, `InputSpec` and `Input` from `keras.layers`, and `Model` from `keras`", back: &back-2-13 'Or install the release that the code was written for, with `pip install "tensorflow<2.13" "keras<2.13"` on a Python old enough for it.'}
keras.engine.topology: {pkg: keras, removed: "2.5", use: "import `Layer` and `InputSpec` from `tensorflow.keras.layers`, and use `model.load_weights`", back: &back-2-5 'Or install the release that the code was written for, with `pip install "tensorflow<2.5" "keras<2.5"` on a Python old enough for it.'}
keras.engine.Layer: {pkg: keras, removed: "2.5", use: "import `Layer` and `InputSpec` from `tensorflow.keras.layers`, and use `model.load_weights`", back: *back-2-5}
keras.engine.InputSpec: {pkg: keras, removed: "2.5", use: "import `Layer` and `InputSpec` from `tensorflow.keras.layers`, and use `model.load_weights`", back: *back-2-5}
keras.engine.saving: {pkg: keras, removed: "2.13", use: "import `Layer` and `InputSpec` from `tensorflow.keras.layers`, and use `model.load_weights`", back: *back-2-13}
keras.engine.network: {pkg: keras, removed: "2.5", use: "import `Layer` and `InputSpec` from `tensorflow.keras.layers`, and use `model.load_weights`", back: *back-2-5}
keras.utils.np_utils: {pkg: keras, removed: "2.13", use: "import the function from `keras.utils`, as in `from keras.utils import to_categorical`", back: *back-2-13}
keras.utils.vis_utils: {pkg: keras, removed: "2.13", use: "import the function from `keras.utils`, as in `from keras.utils import to_categorical`", back: *back-2-13}
keras.utils.generic_utils: {pkg: keras, removed: "2.13", use: "import the function from `keras.utils`; for segmentation_models, set `SM_FRAMEWORK=tf.keras` before importing it", back: *back-2-13}
keras.utils.data_utils: {pkg: keras, removed: "2.13", use: "import the function from `keras.utils`, as in `from keras.utils import to_categorical`", back: *back-2-13}
keras.utils.layer_utils: {pkg: keras, removed: "2.13", use: "import the function from `keras.utils`, as in `from keras.utils import to_categorical`", back: *back-2-13}
keras.utils.conv_utils: {pkg: keras, removed: "2.13", use: "import the function from `keras.utils`, as in `from keras.utils import to_categorical`", back: *back-2-13}
keras.layers.core: {pkg: keras, removed: "2.13", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-13}
keras.layers.convolutional: {pkg: keras, removed: "2.13", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-13}
keras.layers.pooling: {pkg: keras, removed: "2.13", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-13}
keras.layers.advanced_activations: {pkg: keras, removed: "2.9", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: &back-2-9 'Or install the release that the code was written for, with `pip install "tensorflow<2.9" "keras<2.9"` on a Python old enough for it.'}
keras.layers.recurrent: {pkg: keras, removed: "2.9", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-9}
keras.layers.merge: {pkg: keras, removed: "2.9", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-9}
keras.layers.embeddings: {pkg: keras, removed: "2.9", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-9}
keras.layers.wrappers: {pkg: keras, removed: "2.9", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-9}
keras.layers.normalization: {pkg: keras, removed: "2.13", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-13}
keras.layers.normalization.BatchNormalization: {pkg: keras, removed: "2.6", use: "import it from `keras.layers`", back: &back-2-6 'Or install the release that the code was written for, with `pip install "tensorflow<2.6" "keras<2.6"` on a Python old enough for it.'}
keras.wrappers: {pkg: keras, removed: "2.13", use: "use the package scikeras", back: *back-2-13}
keras.wrappers.scikit_learn: {pkg: keras, removed: "2.13", use: "use the package scikeras", back: *back-2-13}
keras.utils.multi_gpu_model: {pkg: keras, removed: "2.4", use: "build the model inside `tf.distribute.MirroredStrategy().scope()`", back: &back-2-4 'Or install the release that the code was written for, with `pip install "tensorflow<2.4" "keras<2.4"` on a Python old enough for it.'}
keras.utils.multi_gpu_utils: {pkg: keras, removed: "2.9", use: "build the model inside `tf.distribute.MirroredStrategy().scope()`", back: *back-2-9}
keras.utils.training_utils: {pkg: keras, removed: "2.2.5", use: "build the model inside `tf.distribute.MirroredStrategy().scope()`", back: 'Or install the releases that the code was written for, with `pip install "tensorflow<2" "keras<2.2.5"` under Python 3.7.'}
keras.preprocessing.image.load_img: {pkg: keras, changed: "2.9", use: "import it from `tensorflow.keras.utils`", back: *back-2-9, note: &note-2-9 "That release moved it to `keras.utils`."}
keras.preprocessing.image.img_to_array: {pkg: keras, changed: "2.9", use: "import it from `tensorflow.keras.utils`", back: *back-2-9, note: *note-2-9}
keras.preprocessing.sequence.pad_sequences: {pkg: keras, changed: "2.9", use: "import it from `tensorflow.keras.utils`", back: *back-2-9, note: *note-2-9}
keras.optimizers.Adam: {pkg: keras, changed: "2.5", use: "import the class from `tensorflow.keras.optimizers`", back: *back-2-5, note: &note-2-5 "Keras had moved into TensorFlow, and its own package did not export this name."}
keras.optimizers.SGD: {pkg: keras, changed: "2.5", use: "import the class from `tensorflow.keras.optimizers`", back: *back-2-5, note: *note-2-5}
keras.optimizers.RMSprop: {pkg: keras, changed: "2.5", use: "import the class from `tensorflow.keras.optimizers`", back: *back-2-5, note: *note-2-5}
keras.optimizers.adam: {pkg: keras, changed: "2.5", use: "import the class from `tensorflow.keras.optimizers`", back: *back-2-5, note: *note-2-5}
keras.utils.to_categorical: {pkg: keras, changed: "2.5", use: "import it from `tensorflow.keras.utils`", back: *back-2-5, note: *note-2-5}
keras.utils.plot_model: {pkg: keras, changed: "2.5", use: "import it from `tensorflow.keras.utils`", back: *back-2-5, note: *note-2-5}
keras.utils.Sequence: {pkg: keras, changed: "2.5", use: "import it from `tensorflow.keras.utils`", back: *back-2-5, note: *note-2-5}
keras.utils.get_file: {pkg: keras, changed: "2.5", use: "import it from `tensorflow.keras.utils`", back: *back-2-5, note: *note-2-5}
keras.utils.generic_utils.get_custom_objects: {pkg: keras, removed: "2.11", use: "write `keras.utils.get_custom_objects`", back: &back-2-11 'Or install the release that the code was written for, with `pip install "tensorflow<2.11" "keras<2.11"` on a Python old enough for it.'}
keras.utils.generic_utils.populate_dict_with_module_objects: {pkg: keras, changed: "2.5", use: "install the keras version that matches tensorflow, and import only from `tensorflow.keras`", note: "The keras package does not match the installed tensorflow.", back: "Or run `pip uninstall keras`, and reinstall tensorflow, which brings the Keras that it needs."}
keras.backend.tensorflow_backend: {pkg: keras, removed: "2.4", use: "use `tensorflow.keras.backend`, and `tf.config` for GPU options", back: *back-2-4}
keras.backend.get_session: {pkg: keras, removed: "2.4", use: "use `tensorflow.keras.backend`, and `tf.config` for GPU options", back: *back-2-4}
keras.backend.set_session: {pkg: keras, removed: "2.4", use: "use `tensorflow.keras.backend`, and `tf.config` for GPU options", back: *back-2-4}
keras.backend.image_dim_ordering: {pkg: keras, removed: "2.2.5", use: "write `image_data_format()`", back: &back-2-2-5 'Or install the release that the code was written for, with `pip install "tensorflow<2" "keras<2.2.5"` under Python 3.7.'}
keras.backend.set_image_dim_ordering: {pkg: keras, removed: "2.2.5", use: 'write `set_image_data_format("channels_last")`', back: *back-2-2-5}
keras.applications.imagenet_utils._obtain_input_shape: {pkg: keras, removed: "2.2.1", use: "import it from `keras_applications.imagenet_utils`", back: 'Or install the release that the code was written for, with `pip install "tensorflow<2.2.1" "keras<2.2.1"` on a Python old enough for it.'}
keras.objectives: {pkg: keras, removed: "2.5", use: "write `keras.losses`", back: *back-2-5}
keras.initializations: {pkg: keras, removed: "2.0", use: "write `keras.initializers`", back: 'Or install the release that the code was written for, with `pip install "tensorflow<2.0" "keras<2.0"` on a Python old enough for it.'}
keras.layers.CuDNNLSTM: {pkg: keras, added: "2.0.9", removed: "2.4", use: "write `LSTM`", back: 'Or upgrade or downgrade Keras to a release that has it: `pip install "keras>=2.0.9,<2.4" "tensorflow<2"`, on Python 3.7.'}
keras.layers.CuDNNGRU: {pkg: keras, added: "2.0.9", removed: "2.4", use: "write `GRU`", back: 'Or upgrade or downgrade Keras to a release that has it: `pip install "keras>=2.0.9,<2.4" "tensorflow<2"`, on Python 3.7.'}
keras.layers.Merge: {pkg: keras, removed: "2.2", use: "use `Concatenate` or `Add`", back: 'Or install the release that the code was written for, with `pip install "tensorflow<2.2" "keras<2.2"` on a Python old enough for it.'}
keras.layers.core.Merge: {pkg: keras, removed: "2.0", use: "use `Concatenate` or `Add` from `keras.layers`, with the functional API"}
keras.mixed_precision.experimental: {pkg: keras, removed: "2.9", use: "write `mixed_precision.set_global_policy`", back: *back-2-9}
Sequential.predict_classes: {pkg: keras, removed: "2.6", use: "write `np.argmax(model.predict(x), axis=-1)`", back: *back-2-6}
Sequential.predict_proba: {pkg: keras, removed: "2.6", use: "write `model.predict(x)`", back: *back-2-6}
Model.metrics_tensors: {pkg: keras, removed: "2.3", use: "write `model.add_metric(loss, name)`", back: 'Or install the releases that the code was written for, with `pip install "tensorflow<2" "keras<2.3"` under Python 3.7.'}
Adam.get_updates: {pkg: keras, removed: "2.11", use: "use `tf.keras.optimizers.legacy`", back: *back-2-11}
SGD.get_updates: {pkg: keras, removed: "2.11", use: "use `tf.keras.optimizers.legacy`", back: *back-2-11}
fit(nb_epoch): {pkg: keras, removed: "2.4", use: "write `epochs`", renamed: epochs, back: &back-2-3 'Or install the release that the code was written for, with `pip install "tensorflow<2.1" "keras<2.4"` under Python 3.7, and import from `keras`.'}
fit(samples_per_epoch): {pkg: keras, removed: "2.4", use: "write `steps_per_epoch`", back: *back-2-3}
fit(nb_val_samples): {pkg: keras, removed: "2.4", use: "write `validation_steps`", back: *back-2-3}
fit_generator(nb_epoch): {pkg: keras, removed: "2.4", use: "write `epochs`", renamed: epochs, back: *back-2-3}
fit_generator(samples_per_epoch): {pkg: keras, removed: "2.4", use: "write `steps_per_epoch`", back: *back-2-3}
fit_generator(nb_val_samples): {pkg: keras, removed: "2.4", use: "write `validation_steps`", back: *back-2-3}
keras.ops: {pkg: keras, added: "3.0", back: &back-3-0b 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=3.0"`.'}
keras.random: {pkg: keras, added: "3.0", back: *back-3-0b}
keras.src: {pkg: keras, added: "2.13", back: 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=2.13"`.'}
keras.optimizers.legacy: {pkg: keras, added: "2.9", back: 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=2.9"`.'}
keras.optimizers.AdamW: {pkg: keras, added: "2.12", back: 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=2.12"`.'}
keras.utils.image_dataset_from_directory: {pkg: keras, added: "2.6", back: &back-2-6b 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=2.6"`.'}
keras.utils.set_random_seed: {pkg: keras, added: "2.7", back: 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=2.7"`.'}
keras.layers.Rescaling: {pkg: keras, added: "2.6", use: "use `layers.experimental.preprocessing.Rescaling`", back: *back-2-6b}
keras.layers.RandomFlip: {pkg: keras, added: "2.6", use: "use `layers.experimental.preprocessing.RandomFlip`", back: *back-2-6b}
keras.layers.TextVectorization: {pkg: keras, added: "2.6", use: "use `layers.experimental.preprocessing.TextVectorization`", back: *back-2-6b}
keras.layers.MultiHeadAttention: {pkg: keras, added: "2.4", back: 'Upgrade TensorFlow and Keras together, with `pip install -U tensorflow "keras>=2.4"`.'}
'*(border_mode)': {pkg: keras, removed: "2.4", use: "write `padding`", renamed: padding, back: &back-2-3b 'Or install the release that the code was written for, with `pip install "keras<2.3"` and a TensorFlow of its time.'}
'*(subsample)': {pkg: keras, removed: "2.4", use: "write `strides`", back: *back-2-3b}
'*(nb_filter)': {pkg: keras, removed: "2.4", use: "write `filters`", back: *back-2-3b}
'*(W_regularizer)': {pkg: keras, removed: "2.4", use: "write `kernel_regularizer`", renamed: kernel_regularizer, back: *back-2-3b}
'*(dim_ordering)': {pkg: keras, removed: "2.4", use: "write `data_format`", back: *back-2-3b}
optimizer(learning_rate): {pkg: keras, added: "2.3", use: "write `lr`"}
keras.engine.topology.load_weights_from_hdf5_group_by_name: {pkg: keras, removed: "2.2", use: "import `saving` from `keras.engine` in place of `topology`, and call the function from there"}
keras.engine.topology.load_weights_from_hdf5_group: {pkg: keras, removed: "2.2", use: "import `saving` from `keras.engine` in place of `topology`, and call the function from there"}
keras.legacy_tf_layers: {pkg: keras, removed: "2.13", use: "use `tf.keras.layers` in place of `tf.compat.v1.layers`", back: *back-2-13, note: "TensorFlow 1 layers, tf-slim and DeepLabCut import it."}
keras.legacy.interfaces: {pkg: keras, removed: "2.4", use: "remove the import and its `@interfaces` decorators", back: *back-2-3}
keras.backend.control_flow_ops: {pkg: keras, removed: "2.2.5", use: "write `tf.while_loop` or `tf.cond`, after `import tensorflow as tf`", back: *back-2-2-5}
keras.backend.tf: {pkg: keras, removed: "2.2.5", use: "add `import tensorflow as tf`, and write `tf` for `K.tf`", back: *back-2-2-5}
keras.optimizer_v2: {pkg: keras, removed: "2.9", use: "import the class from `tensorflow.keras.optimizers`", back: *back-2-9}
keras.layers.noise: {pkg: keras, removed: "2.13", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-13}
keras.layers.local: {pkg: keras, removed: "2.9", use: "import the layer directly from `keras.layers` or `tensorflow.keras.layers`", back: *back-2-9}
keras.saving.hdf5_format: {pkg: keras, removed: "2.11", use: "import it from `keras.saving.legacy`, or use `model.load_weights`", back: *back-2-11}
keras.utils.tf_utils: {pkg: keras, added: "2.5", removed: "2.13", use: "use the public functions of `keras.utils`"}
keras.utils.visualize_util: {pkg: keras, removed: "2.0", use: "write `from keras.utils import plot_model`, which replaced `plot`"}
keras.utils.conv_utils.normalize_data_format: {pkg: keras, removed: "2.2.1", use: "import it from `keras.backend`"}
