# Class name -> what kind of thing its objects are. `*Net` stands for any class whose name ends in that word.
# The layers, losses, optimizers and schedulers are those of PyTorch, Keras and Paddle that no ending covers.
# `plain` marks Python's own types, which can stand anywhere for many reasons and so give only a guess.

'*1d': &layer {kind: a layer}
'*2d': *layer
'*3d': *layer
'*1D': *layer
'*2D': *layer
'*3D': *layer
'*Layer': *layer
'*Block': *layer
'*Conv': *layer
'*Norm': *layer
'*Normalization': *layer
'*Attention': *layer
'*Cell': *layer
'*Dropout': *layer
Activation: *layer
ActivityRegularization: *layer
AdaptiveLogSoftmaxWithLoss: *layer
Add: *layer
Average: *layer
BiRNN: *layer
Bidirectional: *layer
Bilinear: *layer
Bottleneck: *layer
CELU: *layer
CategoryEncoding: *layer
ChannelShuffle: *layer
Concatenate: *layer
ContrastLimitedAdaptiveHistogramEqualization: *layer
Conv1DTranspose: *layer
Conv2DTranspose: *layer
Conv3DTranspose: *layer
Dense: *layer
Discretization: *layer
Dot: *layer
ELU: *layer
EinsumDense: *layer
Embedding: *layer
EmbeddingBag: *layer
Flatten: *layer
Fold: *layer
GELU: *layer
GLU: *layer
GRU: *layer
GaussianNoise: *layer
HSigmoidLoss: *layer
Hardshrink: *layer
Hardsigmoid: *layer
Hardswish: *layer
Hardtanh: *layer
HashedCrossing: *layer
Hashing: *layer
Identity: *layer
IntegerLookup: *layer
InvertedResidual: *layer
LSTM: *layer
Lambda: *layer
LazyLinear: *layer
LeakyReLU: *layer
Linear: *layer
LogSigmoid: *layer
LogSoftmax: *layer
Masking: *layer
MaxNumBoundingBoxes: *layer
Maximum: *layer
Maxout: *layer
MelSpectrogram: *layer
Merge: *layer
Minimum: *layer
Mish: *layer
Multiply: *layer
PReLU: *layer
PairwiseDistance: *layer
Permute: *layer
PixelShuffle: *layer
PixelUnshuffle: *layer
RNN: *layer
RNNBase: *layer
RNNCellBase: *layer
RNNTLoss: *layer
RReLU: *layer
ReLU: *layer
ReLU6: *layer
RepeatVector: *layer
Rescaling: *layer
Reshape: *layer
Resizing: *layer
ReversibleEmbedding: *layer
SELU: *layer
STFTSpectrogram: *layer
SiLU: *layer
Sigmoid: *layer
Silu: *layer
SimpleRNN: *layer
Softmax: *layer
Softmin: *layer
Softplus: *layer
Softshrink: *layer
Softsign: *layer
StackedRNNCells: *layer
StringLookup: *layer
Subtract: *layer
Swish: *layer
Tanh: *layer
Tanhshrink: *layer
TernaryDense: *layer
TextVectorization: *layer
Threshold: *layer
ThresholdedReLU: *layer
TimeDistributed: *layer
TorchModuleWrapper: *layer
TransformerDecoder: *layer
TransformerEncoder: *layer
Unflatten: *layer
Unfold: *layer
Upsample: *layer

'*Net': &model {kind: a model}
'*Network': *model
'*Model': *model
'*CNN': *model
'*RCNN': *model
'*RNN': *model
'*LSTM': *model
'*MLP': *model
'*GAN': *model
'*VAE': *model
'*Classification': *model
'*LM': *model
AutoEncoder: *model
Autoencoder: *model
Classifier: *model
ConvNeXt: *model
DataParallel: *model
Decoder: *model
Discriminator: *model
DistributedDataParallel: *model
Encoder: *model
Functional: *model
Generator: *model
Inception3: *model
InceptionV3: *model
MobileNetV1: *model
MobileNetV2: *model
MobileNetV3Large: *model
MobileNetV3Small: *model
Module: *model
Sequential: *model
ShuffleNetV2: *model
SwinTransformer: *model
Transformer: *model
Unet: *model
VGG: *model
VisionTransformer: *model

LayerList: &layers {kind: a list of layers}
ModuleList: *layers

'*Loss': &loss {kind: a loss object}
'*Criterion': *loss
'*Crossentropy': *loss
CTC: *loss
CategoricalGeneralizedCrossEntropy: *loss
CategoricalHinge: *loss
Dice: *loss
Hinge: *loss
Huber: *loss
KLDivergence: *loss
LogCosh: *loss
MeanAbsoluteError: *loss
MeanAbsolutePercentageError: *loss
MeanSquaredError: *loss
MeanSquaredLogarithmicError: *loss
NLLLoss2d: *loss
Poisson: *loss
SquaredHinge: *loss
Tversky: *loss

'*Accuracy': &metric {kind: a metric object}
AUC: *metric
Auc: *metric
AverageMeter: *metric
F1Score: *metric
Mean: *metric
MeanIoU: *metric
Precision: *metric
Recall: *metric
RootMeanSquaredError: *metric

'*Optimizer': &optimizer {kind: an optimizer}
ASGD: *optimizer
Adadelta: *optimizer
Adafactor: *optimizer
Adagrad: *optimizer
Adam: *optimizer
AdamW: *optimizer
Adamax: *optimizer
Ftrl: *optimizer
LBFGS: *optimizer
Lamb: *optimizer
Lion: *optimizer
Muon: *optimizer
NAdam: *optimizer
Nadam: *optimizer
RAdam: *optimizer
RMSProp: *optimizer
RMSprop: *optimizer
Rprop: *optimizer
SGD: *optimizer
ScheduleFreeAdamW: *optimizer
SparseAdam: *optimizer

'*LR': &scheduler {kind: a learning-rate scheduler}
CosineAnnealingWarmRestarts: *scheduler
LinearWarmup: *scheduler
ReduceLROnPlateau: *scheduler
ReduceOnPlateau: *scheduler

CenterCrop: &transform {kind: a transform}
ColorJitter: *transform
Compose: *transform
Grayscale: *transform
Normalize: *transform
Pad: *transform
RandomAffine: *transform
RandomCrop: *transform
RandomErasing: *transform
RandomHorizontalFlip: *transform
RandomPerspective: *transform
RandomResizedCrop: *transform
RandomRotation: *transform
RandomVerticalFlip: *transform
Resize: *transform
ToPILImage: *transform
ToTensor: *transform

'*Dataset': &dataset {kind: a data set}
'*Set': *dataset
CIFAR10: *dataset
CIFAR100: *dataset
Cifar10: *dataset
Cifar100: *dataset
CocoDetection: *dataset
DatasetFolder: *dataset
FashionMNIST: *dataset
ImageFolder: *dataset
MNIST: *dataset
SVHN: *dataset
Subset: *dataset
VOCDetection: *dataset
VOCSegmentation: *dataset

'*Loader': {kind: a data loader}

BatchDataset: &tfdata {kind: a tf.data data set}
CacheDataset: *tfdata
ConcatenateDataset: *tfdata
DatasetV1Adapter: *tfdata
FilterDataset: *tfdata
FlatMapDataset: *tfdata
InterleaveDataset: *tfdata
MapDataset: *tfdata
OptionsDataset: *tfdata
PaddedBatchDataset: *tfdata
ParallelBatchDataset: *tfdata
ParallelInterleaveDataset: *tfdata
ParallelMapDataset: *tfdata
PrefetchDataset: *tfdata
RangeDataset: *tfdata
RepeatDataset: *tfdata
ShardDataset: *tfdata
ShuffleDataset: *tfdata
SkipDataset: *tfdata
TFRecordDatasetV2: *tfdata
TakeDataset: *tfdata
TensorSliceDataset: *tfdata
TextLineDatasetV2: *tfdata
ZipDataset: *tfdata
_BatchDataset: *tfdata
_CacheDataset: *tfdata
_ConcatenateDataset: *tfdata
_FilterDataset: *tfdata
_FlatMapDataset: *tfdata
_InterleaveDataset: *tfdata
_MapDataset: *tfdata
_OptionsDataset: *tfdata
_PaddedBatchDataset: *tfdata
_ParallelBatchDataset: *tfdata
_ParallelInterleaveDataset: *tfdata
_ParallelMapDataset: *tfdata
_PrefetchDataset: *tfdata
_RangeDataset: *tfdata
_RepeatDataset: *tfdata
_ShardDataset: *tfdata
_ShuffleDataset: *tfdata
_SkipDataset: *tfdata
_TakeDataset: *tfdata
_TensorDataset: *tfdata
_TensorSliceDataset: *tfdata
_UnbatchDataset: *tfdata
_ZipDataset: *tfdata

DataFrameIterator: &flow {kind: a Keras batch iterator}
DirectoryIterator: *flow
NumpyArrayIterator: *flow

Parameter: &tensor {kind: a tensor}
Tensor: *tensor
torch.FloatTensor: *tensor
torch.LongTensor: *tensor
torch.cuda.FloatTensor: *tensor

EagerTensor: &tf {kind: a TensorFlow tensor}
KerasTensor: *tf
SymbolicTensor: *tf
tensorflow.python.framework.ops.EagerTensor: *tf

torch.return_types.cummax: &pair {kind: "a (values, indices) pair"}
torch.return_types.cummin: *pair
torch.return_types.kthvalue: *pair
torch.return_types.max: *pair
torch.return_types.median: *pair
torch.return_types.min: *pair
torch.return_types.mode: *pair
torch.return_types.sort: *pair
torch.return_types.topk: *pair

TensorShape: &shape {kind: a shape}
paddle.base.libpaddle.Size: *shape
torch.Size: *shape

DType: &dtype {kind: a dtype}
torch.dtype: *dtype

ndarray: &array {kind: a NumPy array}
numpy.ndarray: *array

numpy.float16: &scalar {kind: a NumPy scalar}
numpy.float32: *scalar
numpy.float64: *scalar
numpy.int32: *scalar
numpy.int64: *scalar
numpy.uint8: *scalar

coo_array: &sparse {kind: a SciPy sparse matrix}
coo_matrix: *sparse
csc_matrix: *sparse
csr_array: *sparse
csr_matrix: *sparse
lil_matrix: *sparse

DataFrame: &pandas {kind: a pandas object}
Series: *pandas

BmpImageFile: &image {kind: a PIL image}
GifImageFile: *image
Image: *image
JpegImageFile: *image
MpoImageFile: *image
PngImageFile: *image
TiffImageFile: *image
WebPImageFile: *image

PosixPath: &path {kind: a pathlib path}
WindowsPath: *path

_io.BufferedReader: &file {kind: an open file}
_io.BytesIO: *file
_io.TextIOWrapper: *file

BatchEncoding: &encoding {kind: a tokenizer's output}
BatchFeature: *encoding

BertWordPieceTokenizer: &bare {kind: "a tokenizer of the `tokenizers` library"}
ByteLevelBPETokenizer: *bare
CharBPETokenizer: *bare
SentencePieceBPETokenizer: *bare
tokenizers.Tokenizer: *bare

History: {kind: a History}

GridSearchCV: &wrapper {kind: a scikit-learn wrapper}
KerasClassifier: *wrapper
KerasRegressor: *wrapper
NeuralNetClassifier: *wrapper
NeuralNetRegressor: *wrapper
RandomizedSearchCV: *wrapper

DecisionTreeClassifier: &estimator {kind: a scikit-learn estimator}
LinearRegression: *estimator
LogisticRegression: *estimator
MLPClassifier: *estimator
MLPRegressor: *estimator
RandomForestClassifier: *estimator
RandomForestRegressor: *estimator
SVC: *estimator

PackedSequence: {kind: a packed sequence}

enumerate: &generator {kind: a lazy iterator}
generator: *generator

torch.device: {kind: a device}

'*Tokenizer': {kind: a tokenizer}

'*Config': &config {kind: a config object}
'*Arguments': *config
Namespace: *config
types.SimpleNamespace: *config

str: &string {kind: a string, plain: true}
numpy.str_: *string

list: {kind: a list, plain: true}

tuple: {kind: a tuple, plain: true}

dict: &dict {kind: a dictionary, plain: true}
collections.OrderedDict: *dict
OrderedDict: *dict

int: &number {kind: a plain number, plain: true}
float: *number

function: &function {kind: a function, plain: true}
method: *function
builtin_function_or_method: *function

type: &class {kind: a class, plain: true}
ABCMeta: *class

bool: {kind: a flag, plain: true}

# For a rule that also takes classes which have no row.
'*': {kind: an object}
