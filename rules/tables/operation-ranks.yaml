# What it usually means when a TensorFlow operation gets a tensor of another rank. A key is the operation's name, without
# a version suffix, and `more` or `fewer` for the axes that it got; `NCHW` between them narrows it to that data format.
# `why` is a sentence or two, and `how` is the remedy.
MatMul fewer:
  why: '`tf.matmul` and Dense layers need 2-D matrices, so a single sample or vector lacks its batch dimension, or a placeholder or weight was declared with too few axes.'
  how: 'Give the vector a batch axis with `tf.expand_dims(x, 0)` or `tf.reshape(x, [1, -1])`, and declare inputs with the shape `[None, features]` and weights as `[inputs, outputs]`.'
MatMul more:
  why: The input still has an extra time or image axis, and before TensorFlow 1.14 `tf.matmul` does not broadcast a matrix over it.
  how: 'Reshape the input to two axes and back, `tf.reshape(x, [-1, features])`, or use `tf.tensordot` or `tf.einsum`. Upgrading TensorFlow also helps.'
Conv2D fewer: &image
  why: Image operations take (batch, height, width, channels). A single image lacks its batch dimension, a grayscale one its channel axis, or the input is still flat. A filter needs four axes too.
  how: 'Add the missing axis with `tf.expand_dims(image, 0)` or `image[..., None]`, or reshape flat input to `[-1, height, width, channels]`.'
MaxPool fewer: *image
AvgPool fewer: *image
FusedBatchNorm fewer: *image
ResizeBilinear fewer: *image
ResizeNearestNeighbor fewer: *image
Conv2D more: &video
  why: 2-D image operations take (batch, height, width, channels). The data has an extra dimension, because it is batched twice, `input_shape` includes the batch size, or it is video or a volume.
  how: 'Batch once and leave the batch size out of `input_shape`, or remove the axis with `tf.squeeze`. For video or volumes, use 3-D layers or `TimeDistributed`.'
MaxPool more: *video
AvgPool more: *video
FusedBatchNorm more: *video
ResizeBilinear more: *video
BiasAdd NCHW fewer:
  why: With Keras's image data format set to channels_first, some TensorFlow versions add even a recurrent or Dense layer's bias as NCHW, which needs three axes.
  how: 'Call `keras.backend.set_image_data_format("channels_last")`, or correct `image_data_format` in ~/.keras/keras.json. Convolutions can take their own `data_format`.'
Switch more:
  why: The condition of `tf.cond` or `if` must be one scalar boolean, and a tensor of shape [1] or one value for each sample is not.
  how: 'Make the condition a scalar with `tf.squeeze`, `tf.reduce_all` or `tf.reduce_any`. To choose element by element, use `tf.where(condition, a, b)`.'
ReadFile more: &one-file
  why: The operation reads or decodes a single file or record, and got a whole batch or list. Usually `batch()` comes before `map()`, or the data set was made with `from_tensors`.
  how: 'Call `map()` before `batch()`, and build the data set with `from_tensor_slices`, so that each element is one scalar string. For a batch, use `tf.map_fn`.'
DecodeJpeg more: *one-file
DecodePng more: *one-file
DecodeWav more: *one-file
ParseSingleExample more: *one-file
NonMaxSuppression more:
  why: Non-max suppression takes one image's boxes as (n, 4) and scores as (n,). They still have a batch dimension or a class axis.
  how: 'Remove the batch axis with `tf.squeeze` or `boxes[0]`, or use `tf.image.combined_non_max_suppression` for a batch.'
InTopK more:
  why: '`in_top_k` takes scores of shape (batch, classes) and a flat vector of class ids. The labels are one-hot or a column, or the scores have a time axis.'
  how: 'Pass class ids, `tf.argmax(labels, 1)` or `tf.reshape(labels, [-1])`, and reshape the scores to `[-1, classes]`.'
Reshape fewer: &shape-list
  why: The shape argument must be a list of sizes, and a bare number was passed; `(n)` without a comma is one too.
  how: 'Write the shape as a list, such as `[n]` or `[-1]`.'
Fill fewer: *shape-list
RandomUniform fewer: *shape-list
RandomStandardNormal fewer: *shape-list
TruncatedNormal fewer: *shape-list
Range more:
  why: '`tf.range` takes scalar limits, and got a whole shape or a tensor of shape [1].'
  how: 'Pass one number, such as `tf.shape(x)[0]`, or `tf.squeeze` the limit.'
Tile fewer: &tile
  why: '`tf.tile` needs one multiple for each axis of its input, and adds no axis itself.'
  how: 'Add the new axis first with `tf.expand_dims`, and list one multiple for each axis.'
Tile more: *tile
Concat fewer: &concat
  why: All concatenated tensors must have the same rank, and the axis must be a scalar. One of them has a missing or extra dimension, or the arguments are in the order of TensorFlow 0.x.
  how: 'Give all the tensors the same rank with `tf.expand_dims` or `tf.reshape`, and call `tf.concat([a, b], axis)`. To join along a new axis, use `tf.stack`.'
Concat more: *concat
DenseToDenseSetOperation fewer:
  why: Set operations work on the last axis of a batch of sets, so a plain vector needs a leading batch dimension.
  how: 'Add a leading axis to both arguments: `tf.expand_dims(x, 0)`.'
CTCLoss fewer: &ctc
  why: CTC takes logits of shape (time, batch, classes), and a flat vector with one length for each sample.
  how: 'Reshape the logits to (time, batch, classes), and the sequence lengths to `[batch]`.'
CTCLoss more: *ctc
CTCGreedyDecoder fewer: *ctc
CTCGreedyDecoder more: *ctc

# Any other operation.
fewer:
  why: An axis is missing, usually the batch dimension of a single sample, or a time or channel axis. In unchanged project code, it is often another TensorFlow version.
  how: 'Print the shapes at the failing line, and add the missing axis with `tf.expand_dims` or a reshape. Where a list of one value is meant, write `[x]`.'
more:
  why: There is an extra dimension. The data is batched twice or before a step that takes one sample, labels are one-hot or a column, or a time axis was not flattened. In unchanged project code, it is often another TensorFlow version.
  how: 'Print the shapes at the failing line, and remove the extra axis with `tf.squeeze` or a reshape. Batch only once, and turn one-hot labels into class ids with `tf.argmax`.'
