tensorflow.contrib: {pkg: tensorflow, removed: "2.0", use: "use the package tf-slim for `contrib.slim` and `contrib.layers`, and `tf.keras` for the rest. `tf.compat.v1` has no contrib. With the Object Detection API, run model_main_tf2.py", back: &back-2-0 "Or run it on TensorFlow 1.15, with `pip install tensorflow==1.15.5` under Python 3.7.", note: &note-2-0 "This is TensorFlow 1.x code running on TensorFlow 2."}
tensorflow.compat.v1.contrib: {pkg: tensorflow, removed: "2.0", use: "use the package tf-slim for `contrib.slim` and `contrib.layers`, and `tf.keras` for the rest. `tf.compat.v1` has no contrib. With the Object Detection API, run model_main_tf2.py", back: *back-2-0, note: *note-2-0}
tensorflow.examples: {pkg: tensorflow, removed: "2.4", use: "load MNIST with `tf.keras.datasets.mnist.load_data()`", back: *back-2-0, note: *note-2-0}
tensorflow.examples.tutorials: {pkg: tensorflow, removed: "2.0", use: "load MNIST with `tf.keras.datasets.mnist.load_data()`", back: *back-2-0, note: *note-2-0}
tensorflow.estimator: {pkg: tensorflow, removed: "2.16", use: "port the model to Keras"}
tensorflow.compat.v1.estimator: {pkg: tensorflow, removed: "2.16", use: "port the model to Keras"}
tensorflow.python.training.tracking: {pkg: tensorflow, removed: "2.14", use: "import from `tensorflow.python.trackable`"}
tensorflow.python.ops.control_flow_ops.case: {pkg: tensorflow, removed: "2.14", use: "write `tf.case`"}
tensorflow.python.framework.ops._TensorLike: {pkg: tensorflow, removed: "2.3", use: "import Keras from `tensorflow.keras`"}
tensorflow.python.keras.applications: {pkg: tensorflow, removed: "2.8", use: "import from `tensorflow.keras`"}
tensorflow.python.keras.preprocessing: {pkg: tensorflow, removed: "2.8", use: "import from `tensorflow.keras`"}
tensorflow.pack: {pkg: tensorflow, removed: "1.0", use: "write `tf.stack`"}
tensorflow.unpack: {pkg: tensorflow, removed: "1.0", use: "write `tf.unstack`"}
tensorflow.mul: {pkg: tensorflow, removed: "1.0", use: "write `tf.multiply`"}
tensorflow.sub: {pkg: tensorflow, removed: "1.0", use: "write `tf.subtract`"}
tensorflow.neg: {pkg: tensorflow, removed: "1.0", use: "write `tf.negative`"}
tensorflow.select: {pkg: tensorflow, removed: "1.0", use: "write `tf.where`"}
tensorflow.batch_matmul: {pkg: tensorflow, removed: "1.0", use: "write `tf.matmul`"}
tensorflow.scalar_summary: {pkg: tensorflow, removed: "1.0", use: "write `tf.summary.scalar`"}
tensorflow.histogram_summary: {pkg: tensorflow, removed: "1.0", use: "write `tf.summary.histogram`"}
tensorflow.image_summary: {pkg: tensorflow, removed: "1.0", use: "write `tf.summary.image`"}
tensorflow.merge_all_summaries: {pkg: tensorflow, removed: "1.0", use: "write `tf.compat.v1.summary.merge_all`"}
tensorflow.merge_summary: {pkg: tensorflow, removed: "1.0", use: "write `tf.compat.v1.summary.merge`"}
tensorflow.train.SummaryWriter: {pkg: tensorflow, removed: "1.0", use: "write `tf.compat.v1.summary.FileWriter`"}
tensorflow.models: {pkg: tensorflow, removed: "1.0", use: "get the code from github.com/tensorflow/models"}
BatchDataset.make_one_shot_iterator: &make-one-shot-iterator {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_one_shot_iterator(dataset)`"}
RangeDataset.make_one_shot_iterator: *make-one-shot-iterator
_RangeDataset.make_one_shot_iterator: *make-one-shot-iterator
TensorSliceDataset.make_one_shot_iterator: *make-one-shot-iterator
_TensorSliceDataset.make_one_shot_iterator: *make-one-shot-iterator
RepeatDataset.make_one_shot_iterator: *make-one-shot-iterator
_RepeatDataset.make_one_shot_iterator: *make-one-shot-iterator
ShuffleDataset.make_one_shot_iterator: *make-one-shot-iterator
_ShuffleDataset.make_one_shot_iterator: *make-one-shot-iterator
ParallelMapDataset.make_one_shot_iterator: *make-one-shot-iterator
_ParallelMapDataset.make_one_shot_iterator: *make-one-shot-iterator
PaddedBatchDataset.make_one_shot_iterator: *make-one-shot-iterator
_PaddedBatchDataset.make_one_shot_iterator: *make-one-shot-iterator
TakeDataset.make_one_shot_iterator: *make-one-shot-iterator
_TakeDataset.make_one_shot_iterator: *make-one-shot-iterator
ZipDataset.make_one_shot_iterator: *make-one-shot-iterator
_ZipDataset.make_one_shot_iterator: *make-one-shot-iterator
BatchDataset.make_initializable_iterator: &make-initializable-iterator {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_initializable_iterator(dataset)`"}
RangeDataset.make_initializable_iterator: *make-initializable-iterator
_RangeDataset.make_initializable_iterator: *make-initializable-iterator
TensorSliceDataset.make_initializable_iterator: *make-initializable-iterator
_TensorSliceDataset.make_initializable_iterator: *make-initializable-iterator
RepeatDataset.make_initializable_iterator: *make-initializable-iterator
_RepeatDataset.make_initializable_iterator: *make-initializable-iterator
ShuffleDataset.make_initializable_iterator: *make-initializable-iterator
_ShuffleDataset.make_initializable_iterator: *make-initializable-iterator
ParallelMapDataset.make_initializable_iterator: *make-initializable-iterator
_ParallelMapDataset.make_initializable_iterator: *make-initializable-iterator
PaddedBatchDataset.make_initializable_iterator: *make-initializable-iterator
_PaddedBatchDataset.make_initializable_iterator: *make-initializable-iterator
TakeDataset.make_initializable_iterator: *make-initializable-iterator
_TakeDataset.make_initializable_iterator: *make-initializable-iterator
ZipDataset.make_initializable_iterator: *make-initializable-iterator
_ZipDataset.make_initializable_iterator: *make-initializable-iterator
PrefetchDataset.make_one_shot_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_one_shot_iterator(dataset)`"}
PrefetchDataset.make_initializable_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_initializable_iterator(dataset)`"}
MapDataset.make_one_shot_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_one_shot_iterator(dataset)`"}
MapDataset.make_initializable_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_initializable_iterator(dataset)`"}
_BatchDataset.make_one_shot_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_one_shot_iterator(dataset)`"}
_BatchDataset.make_initializable_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_initializable_iterator(dataset)`"}
_PrefetchDataset.make_one_shot_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_one_shot_iterator(dataset)`"}
_PrefetchDataset.make_initializable_iterator: {pkg: tensorflow, removed: "2.0", use: "iterate with `for batch in dataset`, or call `tf.compat.v1.data.make_initializable_iterator(dataset)`"}
reduce_sum(keep_dims): {pkg: tensorflow, removed: "2.0", use: "write `keepdims`"}
reduce_sum(reduction_indices): {pkg: tensorflow, removed: "2.0", use: "write `axis`"}
reduce_mean(keep_dims): {pkg: tensorflow, removed: "2.0", use: "write `keepdims`"}
reduce_mean(reduction_indices): {pkg: tensorflow, removed: "2.0", use: "write `axis`"}
reduce_max(keep_dims): {pkg: tensorflow, removed: "2.0", use: "write `keepdims`"}
reduce_max(reduction_indices): {pkg: tensorflow, removed: "2.0", use: "write `axis`"}
dropout_v2(keep_prob): {pkg: tensorflow, removed: "2.0", use: "write `rate=1 - keep_prob`"}
tensorflow.data.AUTOTUNE: {pkg: tensorflow, added: "2.4", use: "write `tf.data.experimental.AUTOTUNE`"}
tensorflow.config.list_physical_devices: {pkg: tensorflow, added: "2.1", use: "write `tf.config.experimental.list_physical_devices`"}
tensorflow.compat.v1: {pkg: tensorflow, added: "1.13"}
tensorflow.compat.v2: {pkg: tensorflow, added: "1.14"}
tensorflow.config: {pkg: tensorflow, added: "1.14"}
tensorflow.function: {pkg: tensorflow, added: "1.14"}
tensorflow.io.gfile: {pkg: tensorflow, added: "1.13"}
tensorflow.compat.v2.__internal__: {pkg: tensorflow, added: "2.4", use: "install the keras release that has the same version as tensorflow"}
tensorflow.__internal__.register_load_context_function: {pkg: tensorflow, added: "2.11", removed: "2.16", use: "install the tf-keras or keras release that has the same version as tensorflow"}
tensorflow.Session: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.Session`", back: &back-2-0b "Or keep all the 1.x code as it is: replace the import with `import tensorflow.compat.v1 as tf` and call `tf.disable_v2_behavior()`, or run TensorFlow 1.15 under Python 3.7.", note: *note-2-0}
tensorflow.InteractiveSession: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.InteractiveSession`", back: *back-2-0b, note: *note-2-0}
tensorflow.placeholder: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.placeholder`", back: *back-2-0b, note: *note-2-0}
tensorflow.placeholder_with_default: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.placeholder_with_default`", back: *back-2-0b, note: *note-2-0}
tensorflow.sparse_placeholder: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.sparse_placeholder`", back: *back-2-0b, note: *note-2-0}
tensorflow.ConfigProto: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.ConfigProto`", back: *back-2-0b, note: *note-2-0}
tensorflow.GPUOptions: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.GPUOptions`", back: *back-2-0b, note: *note-2-0}
tensorflow.RunOptions: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.RunOptions`", back: *back-2-0b, note: *note-2-0}
tensorflow.RunMetadata: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.RunMetadata`", back: *back-2-0b, note: *note-2-0}
tensorflow.GraphDef: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.GraphDef`", back: *back-2-0b, note: *note-2-0}
tensorflow.GraphKeys: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.GraphKeys`", back: *back-2-0b, note: *note-2-0}
tensorflow.Summary: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.Summary`", back: *back-2-0b, note: *note-2-0}
tensorflow.Dimension: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.Dimension`", back: *back-2-0b, note: *note-2-0}
tensorflow.AUTO_REUSE: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.AUTO_REUSE`", back: *back-2-0b, note: *note-2-0}
tensorflow.app: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.app`", back: *back-2-0b, note: *note-2-0}
tensorflow.flags: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.flags`", back: *back-2-0b, note: *note-2-0}
tensorflow.logging: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.logging`", back: *back-2-0b, note: *note-2-0}
tensorflow.gfile: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.gfile`", back: *back-2-0b, note: *note-2-0}
tensorflow.layers: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.layers`", back: *back-2-0b, note: *note-2-0}
tensorflow.python_io: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.python_io`", back: *back-2-0b, note: *note-2-0}
tensorflow.get_variable: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.get_variable`", back: *back-2-0b, note: *note-2-0}
tensorflow.variable_scope: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.variable_scope`", back: *back-2-0b, note: *note-2-0}
tensorflow.get_variable_scope: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.get_variable_scope`", back: *back-2-0b, note: *note-2-0}
tensorflow.get_default_graph: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.get_default_graph`", back: *back-2-0b, note: *note-2-0}
tensorflow.get_default_session: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.get_default_session`", back: *back-2-0b, note: *note-2-0}
tensorflow.reset_default_graph: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.reset_default_graph`", back: *back-2-0b, note: *note-2-0}
tensorflow.global_variables_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.global_variables_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.local_variables_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.local_variables_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.initialize_all_variables: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.initialize_all_variables`", back: *back-2-0b, note: *note-2-0}
tensorflow.variables_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.variables_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.tables_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.tables_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.trainable_variables: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.trainable_variables`", back: *back-2-0b, note: *note-2-0}
tensorflow.global_variables: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.global_variables`", back: *back-2-0b, note: *note-2-0}
tensorflow.all_variables: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.all_variables`", back: *back-2-0b, note: *note-2-0}
tensorflow.get_collection: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.get_collection`", back: *back-2-0b, note: *note-2-0}
tensorflow.add_to_collection: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.add_to_collection`", back: *back-2-0b, note: *note-2-0}
tensorflow.set_random_seed: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.set_random_seed`", back: *back-2-0b, note: *note-2-0}
tensorflow.random_normal: {pkg: tensorflow, removed: "2.0", use: "write `tf.random.normal`", back: *back-2-0b, note: *note-2-0}
tensorflow.random_uniform: {pkg: tensorflow, removed: "2.0", use: "write `tf.random.uniform`", back: *back-2-0b, note: *note-2-0}
tensorflow.truncated_normal: {pkg: tensorflow, removed: "2.0", use: "write `tf.random.truncated_normal`", back: *back-2-0b, note: *note-2-0}
tensorflow.random_shuffle: {pkg: tensorflow, removed: "2.0", use: "write `tf.random.shuffle`", back: *back-2-0b, note: *note-2-0}
tensorflow.random_crop: {pkg: tensorflow, removed: "2.0", use: "write `tf.image.random_crop`", back: *back-2-0b, note: *note-2-0}
tensorflow.multinomial: {pkg: tensorflow, removed: "2.0", use: "write `tf.random.categorical`", back: *back-2-0b, note: *note-2-0}
tensorflow.truncated_normal_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.truncated_normal_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.variance_scaling_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.variance_scaling_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.glorot_uniform_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.glorot_uniform_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.orthogonal_initializer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.orthogonal_initializer`", back: *back-2-0b, note: *note-2-0}
tensorflow.log: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.log`", back: *back-2-0b, note: *note-2-0}
tensorflow.ceil: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.ceil`", back: *back-2-0b, note: *note-2-0}
tensorflow.rsqrt: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.rsqrt`", back: *back-2-0b, note: *note-2-0}
tensorflow.div: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.div`", back: *back-2-0b, note: *note-2-0}
tensorflow.mod: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.floormod`", back: *back-2-0b, note: *note-2-0}
tensorflow.floor_div: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.floordiv`", back: *back-2-0b, note: *note-2-0}
tensorflow.erf: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.erf`", back: *back-2-0b, note: *note-2-0}
tensorflow.lgamma: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.lgamma`", back: *back-2-0b, note: *note-2-0}
tensorflow.is_nan: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.is_nan`", back: *back-2-0b, note: *note-2-0}
tensorflow.is_finite: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.is_finite`", back: *back-2-0b, note: *note-2-0}
tensorflow.is_inf: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.is_inf`", back: *back-2-0b, note: *note-2-0}
tensorflow.squared_difference: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.squared_difference`", back: *back-2-0b, note: *note-2-0}
tensorflow.to_float: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.to_float`", back: *back-2-0b, note: *note-2-0}
tensorflow.to_int32: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.to_int32`", back: *back-2-0b, note: *note-2-0}
tensorflow.to_int64: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.to_int64`", back: *back-2-0b, note: *note-2-0}
tensorflow.assign: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.assign`", back: *back-2-0b, note: *note-2-0}
tensorflow.assign_add: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.assign_add`", back: *back-2-0b, note: *note-2-0}
tensorflow.assign_sub: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.assign_sub`", back: *back-2-0b, note: *note-2-0}
tensorflow.scatter_update: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.scatter_update`", back: *back-2-0b, note: *note-2-0}
tensorflow.py_func: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.py_func`", back: *back-2-0b, note: *note-2-0}
tensorflow.Print: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.Print`", back: *back-2-0b, note: *note-2-0}
tensorflow.enable_eager_execution: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.enable_eager_execution`", back: *back-2-0b, note: *note-2-0}
tensorflow.disable_eager_execution: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.disable_eager_execution`", back: *back-2-0b, note: *note-2-0}
tensorflow.disable_v2_behavior: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.disable_v2_behavior`", back: *back-2-0b, note: *note-2-0}
tensorflow.FixedLenFeature: {pkg: tensorflow, removed: "2.0", use: "write `tf.io.FixedLenFeature`", back: *back-2-0b, note: *note-2-0}
tensorflow.VarLenFeature: {pkg: tensorflow, removed: "2.0", use: "write `tf.io.VarLenFeature`", back: *back-2-0b, note: *note-2-0}
tensorflow.parse_single_example: {pkg: tensorflow, removed: "2.0", use: "write `tf.io.parse_single_example`", back: *back-2-0b, note: *note-2-0}
tensorflow.parse_example: {pkg: tensorflow, removed: "2.0", use: "write `tf.io.parse_example`", back: *back-2-0b, note: *note-2-0}
tensorflow.decode_raw: {pkg: tensorflow, removed: "2.0", use: "write `tf.io.decode_raw`", back: *back-2-0b, note: *note-2-0}
tensorflow.read_file: {pkg: tensorflow, removed: "2.0", use: "write `tf.io.read_file`", back: *back-2-0b, note: *note-2-0}
tensorflow.TFRecordReader: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.TFRecordReader`", back: *back-2-0b, note: *note-2-0}
tensorflow.WholeFileReader: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.WholeFileReader`", back: *back-2-0b, note: *note-2-0}
tensorflow.sparse_tensor_to_dense: {pkg: tensorflow, removed: "2.0", use: "write `tf.sparse.to_dense`", back: *back-2-0b, note: *note-2-0}
tensorflow.sparse_to_dense: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.sparse_to_dense`", back: *back-2-0b, note: *note-2-0}
tensorflow.matrix_inverse: {pkg: tensorflow, removed: "2.0", use: "write `tf.linalg.inv`", back: *back-2-0b, note: *note-2-0}
tensorflow.matrix_band_part: {pkg: tensorflow, removed: "2.0", use: "write `tf.linalg.band_part`", back: *back-2-0b, note: *note-2-0}
tensorflow.diag: {pkg: tensorflow, removed: "2.0", use: "write `tf.linalg.tensor_diag`", back: *back-2-0b, note: *note-2-0}
tensorflow.trace: {pkg: tensorflow, removed: "2.0", use: "write `tf.linalg.trace`", back: *back-2-0b, note: *note-2-0}
tensorflow.confusion_matrix: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.confusion_matrix`", back: *back-2-0b, note: *note-2-0}
tensorflow.count_nonzero: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.count_nonzero`", back: *back-2-0b, note: *note-2-0}
tensorflow.unsorted_segment_sum: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.unsorted_segment_sum`", back: *back-2-0b, note: *note-2-0}
tensorflow.check_numerics: {pkg: tensorflow, removed: "2.0", use: "write `tf.debugging.check_numerics`", back: *back-2-0b, note: *note-2-0}
tensorflow.lin_space: {pkg: tensorflow, removed: "2.0", use: "write `tf.linspace`", back: *back-2-0b, note: *note-2-0}
tensorflow.depth_to_space: {pkg: tensorflow, removed: "2.0", use: "write `tf.nn.depth_to_space`", back: *back-2-0b, note: *note-2-0}
tensorflow.space_to_depth: {pkg: tensorflow, removed: "2.0", use: "write `tf.nn.space_to_depth`", back: *back-2-0b, note: *note-2-0}
tensorflow.extract_image_patches: {pkg: tensorflow, removed: "2.0", use: "write `tf.image.extract_patches`", back: *back-2-0b, note: *note-2-0}
tensorflow.batch_gather: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.batch_gather`", back: *back-2-0b, note: *note-2-0}
tensorflow.colocate_with: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.colocate_with`", back: *back-2-0b, note: *note-2-0}
tensorflow.make_template: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.make_template`", back: *back-2-0b, note: *note-2-0}
tensorflow.arg_max: {pkg: tensorflow, removed: "2.0", use: "write `tf.argmax`", back: *back-2-0b, note: *note-2-0}
tensorflow.accumulate_n: {pkg: tensorflow, removed: "2.0", use: "write `tf.math.accumulate_n`", back: *back-2-0b, note: *note-2-0}
tensorflow.spectral: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.spectral`", back: *back-2-0b, note: *note-2-0}
tensorflow.VERSION: {pkg: tensorflow, removed: "2.0", use: "write `tf.version.VERSION`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.AdamOptimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.AdamOptimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.GradientDescentOptimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.GradientDescentOptimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.MomentumOptimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.MomentumOptimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.RMSPropOptimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.RMSPropOptimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.AdagradOptimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.AdagradOptimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.AdadeltaOptimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.AdadeltaOptimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.Optimizer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.Optimizer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.Saver: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.Saver`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.Supervisor: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.Supervisor`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.SessionRunHook: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.SessionRunHook`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.MonitoredTrainingSession: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.MonitoredTrainingSession`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.exponential_decay: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.exponential_decay`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.piecewise_constant: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.piecewise_constant`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.polynomial_decay: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.polynomial_decay`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.get_or_create_global_step: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.get_or_create_global_step`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.get_global_step: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.get_global_step`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.string_input_producer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.string_input_producer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.slice_input_producer: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.slice_input_producer`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.shuffle_batch: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.shuffle_batch`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.batch: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.batch`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.start_queue_runners: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.start_queue_runners`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.import_meta_graph: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.import_meta_graph`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.NewCheckpointReader: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.NewCheckpointReader`", back: *back-2-0b, note: *note-2-0}
tensorflow.train.init_from_checkpoint: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.train.init_from_checkpoint`", back: *back-2-0b, note: *note-2-0}
tensorflow.summary.FileWriter: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.summary.FileWriter`", back: *back-2-0b, note: *note-2-0}
tensorflow.summary.merge_all: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.summary.merge_all`", back: *back-2-0b, note: *note-2-0}
tensorflow.summary.merge: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.summary.merge`", back: *back-2-0b, note: *note-2-0}
tensorflow.nn.rnn_cell: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.nn.rnn_cell`", back: *back-2-0b, note: *note-2-0}
tensorflow.nn.dynamic_rnn: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.nn.dynamic_rnn`", back: *back-2-0b, note: *note-2-0}
tensorflow.nn.bidirectional_dynamic_rnn: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.nn.bidirectional_dynamic_rnn`", back: *back-2-0b, note: *note-2-0}
tensorflow.nn.xw_plus_b: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.nn.xw_plus_b`", back: *back-2-0b, note: *note-2-0}
tensorflow.nn.softmax_cross_entropy_with_logits_v2: {pkg: tensorflow, removed: "2.0", use: "write `tf.nn.softmax_cross_entropy_with_logits`", back: *back-2-0b, note: *note-2-0}
tensorflow.nn.fused_batch_norm: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.nn.fused_batch_norm`", back: *back-2-0b, note: *note-2-0}
tensorflow.image.resize_images: {pkg: tensorflow, removed: "2.0", use: "write `tf.image.resize`", back: *back-2-0b, note: *note-2-0}
tensorflow.image.resize_bilinear: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.image.resize_bilinear`", back: *back-2-0b, note: *note-2-0}
tensorflow.image.resize_nearest_neighbor: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.image.resize_nearest_neighbor`", back: *back-2-0b, note: *note-2-0}
tensorflow.image.resize_bicubic: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.image.resize_bicubic`", back: *back-2-0b, note: *note-2-0}
tensorflow.image.resize_image_with_crop_or_pad: {pkg: tensorflow, removed: "2.0", use: "write `tf.image.resize_with_crop_or_pad`", back: *back-2-0b, note: *note-2-0}
tensorflow.data.make_one_shot_iterator: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.make_one_shot_iterator`", back: *back-2-0b, note: *note-2-0}
tensorflow.data.experimental: {pkg: tensorflow, added: "1.12"}
tensorflow.experimental.dtensor: {pkg: tensorflow, added: "2.9", use: "install the keras release that has the same version as tensorflow"}
reduce_sum(keepdims): {pkg: tensorflow, added: "1.5", use: "write `keep_dims`"}
reduce_mean(keepdims): {pkg: tensorflow, added: "1.5", use: "write `keep_dims`"}
reduce_max(keepdims): {pkg: tensorflow, added: "1.5", use: "write `keep_dims`"}
non_max_suppression(score_threshold): {pkg: tensorflow, added: "1.9"}
Functional.total_loss: {pkg: tensorflow, removed: "2.2", use: "compute the loss and gradients under `tf.GradientTape`"}
Functional._make_predict_function: {pkg: tensorflow, removed: "2.2", use: "write `make_predict_function`"}
Functional._make_train_function: {pkg: tensorflow, removed: "2.2", use: "write `make_train_function`"}
Functional._standardize_user_data: {pkg: tensorflow, removed: "2.2", use: "pass the data to `fit` as it is"}
Sequential.total_loss: {pkg: tensorflow, removed: "2.2", use: "compute the loss and gradients under `tf.GradientTape`"}
Sequential._make_predict_function: {pkg: tensorflow, removed: "2.2", use: "write `make_predict_function`"}
Sequential._make_train_function: {pkg: tensorflow, removed: "2.2", use: "write `make_train_function`"}
Sequential._standardize_user_data: {pkg: tensorflow, removed: "2.2", use: "pass the data to `fit` as it is"}
Model.total_loss: {pkg: tensorflow, removed: "2.2", use: "compute the loss and gradients under `tf.GradientTape`"}
Model._make_predict_function: {pkg: tensorflow, removed: "2.2", use: "write `make_predict_function`"}
Model._make_train_function: {pkg: tensorflow, removed: "2.2", use: "write `make_train_function`"}
Model._standardize_user_data: {pkg: tensorflow, removed: "2.2", use: "pass the data to `fit` as it is"}
TensorBoard._write_logs: {pkg: keras, removed: "2.4", use: "log with `tf.summary.scalar`"}
ModifiedTensorBoard._write_logs: {pkg: keras, removed: "2.4", use: "log with `tf.summary.scalar`"}
'*.experimental_run_v2': {pkg: tensorflow, removed: "2.4", use: "write `strategy.run`"}
tensorflow.nn.leaky_relu: {pkg: tensorflow, added: "1.4", use: "write `tf.maximum(x, alpha * x)`"}
BatchDataset.output_shapes: &output-shapes {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
RangeDataset.output_shapes: *output-shapes
_RangeDataset.output_shapes: *output-shapes
RepeatDataset.output_shapes: *output-shapes
_RepeatDataset.output_shapes: *output-shapes
ShuffleDataset.output_shapes: *output-shapes
_ShuffleDataset.output_shapes: *output-shapes
ParallelMapDataset.output_shapes: *output-shapes
_ParallelMapDataset.output_shapes: *output-shapes
PaddedBatchDataset.output_shapes: *output-shapes
_PaddedBatchDataset.output_shapes: *output-shapes
TakeDataset.output_shapes: *output-shapes
_TakeDataset.output_shapes: *output-shapes
ZipDataset.output_shapes: *output-shapes
_ZipDataset.output_shapes: *output-shapes
BatchDataset.output_types: &output-types {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
RangeDataset.output_types: *output-types
_RangeDataset.output_types: *output-types
RepeatDataset.output_types: *output-types
_RepeatDataset.output_types: *output-types
ShuffleDataset.output_types: *output-types
_ShuffleDataset.output_types: *output-types
ParallelMapDataset.output_types: *output-types
_ParallelMapDataset.output_types: *output-types
PaddedBatchDataset.output_types: *output-types
_PaddedBatchDataset.output_types: *output-types
TakeDataset.output_types: *output-types
_TakeDataset.output_types: *output-types
ZipDataset.output_types: *output-types
_ZipDataset.output_types: *output-types
_BatchDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
_BatchDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
PrefetchDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
PrefetchDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
_PrefetchDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
_PrefetchDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
MapDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
MapDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
_MapDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
_MapDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
TensorSliceDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
TensorSliceDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
_TensorSliceDataset.output_shapes: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_shapes(dataset)`, or read `dataset.element_spec`"}
_TensorSliceDataset.output_types: {pkg: tensorflow, removed: "2.0", use: "write `tf.compat.v1.data.get_output_types(dataset)`, or read `dataset.element_spec`"}
tensorflow.python.tf2: {pkg: tensorflow, added: "1.13"}
tensorflow.python.framework.tensor: {pkg: tensorflow, added: "2.13", use: "install the tf-models-official, tf-keras or other add-on release that has the same version as tensorflow"}
