# Attribute -> the kind of thing that has it, and so the kind that the code wants. `like` is the kind whose row in
# `mix-ups` serves when there is none for `wanted`.

backward: &tensor {wanted: a tensor}
clamp: *tensor
clone: *tensor
contiguous: *tensor
cpu: *tensor
detach: *tensor
dim: *tensor
eq: *tensor
expand: *tensor
expand_as: *tensor
grad: *tensor
grad_fn: *tensor
is_cuda: *tensor
is_floating_point: *tensor
log_softmax: *tensor
long: *tensor
masked_fill: *tensor
matmul: *tensor
ndimension: *tensor
new_zeros: *tensor
numel: *tensor
numpy: *tensor
permute: *tensor
pow: *tensor
sigmoid: *tensor
softmax: *tensor
t: *tensor
topk: *tensor
type_as: *tensor
unsqueeze: *tensor
unsqueeze_: *tensor
view: *tensor
view_as: *tensor

T: &data {wanted: a tensor or array, like: a tensor}
argmax: *data
dtype: *data
flatten: *data
item: *data
max: *data
mean: *data
min: *data
ndim: *data
reshape: *data
shape: *data
size: *data
squeeze: *data
std: *data
sum: *data
tolist: *data
transpose: *data

cuda: &movable {wanted: a tensor or model, like: a tensor}
double: *movable
float: *movable
half: *movable
to: *movable

_keras_shape: &tf {wanted: a TensorFlow tensor, like: a tensor}
get_shape: *tf
set_shape: *tf

__array_interface__: &array {wanted: a NumPy array, like: a tensor}
astype: *array
ravel: *array
swapaxes: *array
tobytes: *array

children: &module {wanted: a PyTorch or Paddle model}
eval: *module
forward: *module
load_state_dict: *module
modules: *module
named_children: *module
named_modules: *module
named_parameters: *module
parameters: *module
register_forward_hook: *module
set_state_dict: *module
state_dict: *module
train: *module

compile: &keras {wanted: a Keras model}
evaluate: *keras
fit: *keras
get_layer: *keras
load_weights: *keras
predict: *keras
save_weights: *keras
summary: *keras
to_json: *keras

from_pretrained: &hub {wanted: a transformers model}
push_to_hub: *hub
resize_token_embeddings: *hub
save_pretrained: *hub

load_from_checkpoint: &lightning {wanted: a LightningModule}
log: *lightning
log_dict: *lightning
save_hyperparameters: *lightning

avgpool: &part {wanted: a named layer}
backbone: *part
classifier: *part
conv1: *part
decoder: *part
encoder: *part
fc: *part
fc1: *part
features: *part
head: *part
layer1: *part
layer4: *part

apply_gradients: &optimizer {wanted: an optimizer}
clear_grad: *optimizer
param_groups: *optimizer
step: *optimizer
zero_grad: *optimizer

batch_sampler: &loader {wanted: a data loader}
batch_size: *loader
dataset: *loader
sampler: *loader

class_indices: &labels {wanted: a data set's labels}
class_names: *labels
class_to_idx: *labels
classes: *labels
labels: *labels
targets: *labels

as_numpy_iterator: &tfdata {wanted: a tf.data data set}
batch: *tfdata
cache: *tfdata
padded_batch: *tfdata
prefetch: *tfdata
shuffle: *tfdata
unbatch: *tfdata

columns: &pandas {wanted: a pandas object}
drop: *pandas
dropna: *pandas
fillna: *pandas
iloc: *pandas
isnull: *pandas
iterrows: *pandas
loc: *pandas
reset_index: *pandas
to_csv: *pandas
to_numpy: *pandas
value_counts: *pandas

nnz: &sparse {wanted: a sparse matrix}
toarray: *sparse
tocoo: *sparse
tocsc: *sparse
tocsr: *sparse
todense: *sparse

convert: &image {wanted: a PIL image}
crop: *image
getbands: *image
getpixel: *image
height: *image
mode: *image
paste: *image
rotate: *image
show: *image
thumbnail: *image
width: *image

read: &file {wanted: a file}
readline: *file
readlines: *file
seek: *file
write: *file

exists: &path {wanted: a pathlib path}
glob: *path
is_dir: *path
is_file: *path
iterdir: *path
mkdir: *path
parent: *path
stem: *path
suffix: *path

encode: &string {wanted: a string}
endswith: *string
lower: *string
lstrip: *string
rfind: *string
rsplit: *string
rstrip: *string
split: *string
startswith: *string
strip: *string
upper: *string

append: &list {wanted: a list}
extend: *list
index: *list
insert: *list
pop: *list
remove: *list

get: &dict {wanted: a dictionary}
items: *dict
keys: *dict
update: *dict

convert_tokens_to_ids: &tokenizer {wanted: a transformers tokenizer}
eos_token: *tokenizer
eos_token_id: *tokenizer
mask_token: *tokenizer
model_max_length: *tokenizer
pad: *tokenizer
pad_token: *tokenizer
pad_token_id: *tokenizer
