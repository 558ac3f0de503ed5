# Import name -> how to get it. `pip` is the package's name. Where `pip install` is not the way, `note` says why and
# `how` says what to do. `*.name` is the last part of a dotted module. Removed modules are in api-changes/.
absl: {pip: absl-py}
accelerate: {pip: accelerate}
addict: {pip: addict}
albumentations: {pip: albumentations}
attr: {pip: attrs}
auto_gptq: {pip: auto-gptq}
av: {pip: av}
awq: {pip: autoawq}
basicsr: {pip: basicsr}
Bio: {pip: biopython}
bitsandbytes: {pip: bitsandbytes}
boto3: {pip: boto3}
bs4: {pip: beautifulsoup4}
chardet: {pip: chardet}
cityscapesscripts: {pip: cityscapesscripts}
click: {pip: click}
cloudpickle: {pip: cloudpickle}
colorama: {pip: colorama}
comet_ml: {pip: comet-ml}
cv2: {pip: opencv-python}
Cython: {pip: Cython}
cython_bbox: {pip: cython-bbox}
dateutil: {pip: python-dateutil}
decord: {pip: decord}
deepspeed: {pip: deepspeed}
dgl: {pip: dgl}
diffusers: {pip: diffusers}
dill: {pip: dill}
dotenv: {pip: python-dotenv}
easydict: {pip: easydict}
editdistance: {pip: editdistance}
efficientnet_pytorch: {pip: efficientnet-pytorch}
einops: {pip: einops}
fairscale: {pip: fairscale}
fairseq: {pip: fairseq}
faiss: {pip: faiss-cpu}
fastai: {pip: fastai}
filterpy: {pip: filterpy}
fire: {pip: fire}
fitz: {pip: PyMuPDF}
flax: {pip: flax}
fsspec: {pip: fsspec}
ftfy: {pip: ftfy}
fvcore: {pip: fvcore}
gast: {pip: gast}
gdown: {pip: gdown}
gensim: {pip: gensim}
gin: {pip: gin-config}
git: {pip: GitPython}
google.protobuf: {pip: protobuf}
gradio: {pip: gradio}
graphviz: {pip: graphviz}
grpc: {pip: grpcio}
gym: {pip: gym}
gymnasium: {pip: gymnasium}
h5py: {pip: h5py}
haiku: {pip: dm-haiku}
httpx: {pip: httpx}
huggingface_hub: {pip: huggingface-hub}
hydra: {pip: hydra-core}
ignite: {pip: pytorch-ignite}
imageio: {pip: imageio}
imagesize: {pip: imagesize}
imblearn: {pip: imbalanced-learn}
imgaug: {pip: imgaug}
iopath: {pip: iopath}
IPython: {pip: ipython}
jax: {pip: jax}
jaxlib: {pip: jaxlib}
jieba: {pip: jieba}
jinja2: {pip: jinja2}
jiwer: {pip: jiwer}
joblib: {pip: joblib}
jsonargparse: {pip: jsonargparse}
keras: {pip: keras}
keras_applications: {pip: Keras-Applications}
keras_cv: {pip: keras-cv}
keras_hub: {pip: keras-hub}
keras_nlp: {pip: keras-nlp}
keras_preprocessing: {pip: Keras-Preprocessing}
keras_tuner: {pip: keras-tuner}
kerastuner: {pip: keras-tuner}
kornia: {pip: kornia}
labelme: {pip: labelme}
lanms: {pip: lanms-neo}
lap: {pip: lap}
Levenshtein: {pip: Levenshtein}
librosa: {pip: librosa}
liger_kernel: {pip: liger-kernel}
lightgbm: {pip: lightgbm}
lightning: {pip: lightning}
lightning_fabric: {pip: lightning-fabric}
llamafactory: {pip: llamafactory}
lmdb: {pip: lmdb}
loguru: {pip: loguru}
lpips: {pip: lpips}
lvis: {pip: lvis}
lxml: {pip: lxml}
lycoris: {pip: lycoris-lora}
matplotlib: {pip: matplotlib}
mim: {pip: openmim}
ml_collections: {pip: ml-collections}
ml_dtypes: {pip: ml-dtypes}
mlflow: {pip: mlflow}
mmaction: {pip: mmaction2}
mmcls: {pip: mmcls}
mmdet: {pip: mmdet}
mmdet3d: {pip: mmdet3d}
mmengine: {pip: mmengine}
mmocr: {pip: mmocr}
mmpose: {pip: mmpose}
mmpretrain: {pip: mmpretrain}
mmseg: {pip: mmsegmentation}
modelscope: {pip: modelscope}
monai: {pip: monai}
motmetrics: {pip: motmetrics}
mpi4py: {pip: mpi4py, note: "It is missing here. DeepSpeed asks for it only when the script was started without a launcher.", how: "With DeepSpeed, start the script with `deepspeed`, `torchrun` or `accelerate launch`. Otherwise run `conda install mpi4py`, or install an MPI library and `pip install mpi4py`."}
mpl_toolkits: {pip: matplotlib}
munch: {pip: munch}
natsort: {pip: natsort}
nemo: {pip: nemo-toolkit}
networkx: {pip: networkx}
nibabel: {pip: nibabel}
ninja: {pip: ninja}
nltk: {pip: nltk}
numba: {pip: numba}
numpy: {pip: numpy}
nuscenes: {pip: nuscenes-devkit}
official: {pip: tf-models-official}
ogb: {pip: ogb}
omegaconf: {pip: omegaconf}
onnx: {pip: onnx}
onnxruntime: {pip: onnxruntime}
onnxsim: {pip: onnxsim}
open3d: {pip: open3d}
open_clip: {pip: open-clip-torch}
OpenGL: {pip: PyOpenGL}
openpyxl: {pip: openpyxl}
optax: {pip: optax}
optimum: {pip: optimum}
optuna: {pip: optuna}
osgeo: {pip: GDAL}
past: {pip: future}
packaging: {pip: packaging}
paddle2onnx: {pip: paddle2onnx}
paddleclas: {pip: paddleclas}
paddlehub: {pip: paddlehub}
paddlenlp: {pip: paddlenlp}
paddleocr: {pip: paddleocr}
paddleseg: {pip: paddleseg}
paddleslim: {pip: paddleslim}
paddlex: {pip: paddlex}
pandas: {pip: pandas}
peft: {pip: peft}
PIL: {pip: Pillow}
plotly: {pip: plotly}
plyfile: {pip: plyfile}
Polygon: {pip: Polygon3}
pretrainedmodels: {pip: pretrainedmodels}
prettytable: {pip: prettytable}
prodigyopt: {pip: prodigyopt}
psutil: {pip: psutil}
pyarrow: {pip: pyarrow}
pyclipper: {pip: pyclipper}
pycocotools: {pip: pycocotools}
pydantic: {pip: pydantic}
pydicom: {pip: pydicom}
pydot: {pip: pydot}
pynvml: {pip: pynvml}
pytorch_lightning: {pip: pytorch-lightning}
pytorch_msssim: {pip: pytorch-msssim}
pytorch_pretrained_bert: {pip: pytorch-pretrained-bert}
pytorch_transformers: {pip: pytorch-transformers}
pywt: {pip: PyWavelets}
qwen_vl_utils: {pip: qwen-vl-utils}
rapidfuzz: {pip: rapidfuzz}
rasterio: {pip: rasterio}
ray: {pip: ray}
rdkit: {pip: rdkit}
regex: {pip: regex}
requests: {pip: requests}
rich: {pip: rich}
rouge_chinese: {pip: rouge-chinese}
rouge_score: {pip: rouge-score}
ruamel: {pip: ruamel.yaml}
ruamel_yaml: {pip: ruamel.yaml}
sacrebleu: {pip: sacrebleu}
sacremoses: {pip: sacremoses}
safetensors: {pip: safetensors}
scipy: {pip: scipy}
seaborn: {pip: seaborn}
segmentation_models: {pip: segmentation-models}
segmentation_models_pytorch: {pip: segmentation-models-pytorch}
sentence_transformers: {pip: sentence-transformers}
sentencepiece: {pip: sentencepiece}
seqeval: {pip: seqeval}
setuptools: {pip: setuptools}
shapely: {pip: shapely}
SimpleITK: {pip: SimpleITK}
six: {pip: six}
skimage: {pip: scikit-image}
sklearn: {pip: scikit-learn}
sklearn_crfsuite: {pip: sklearn-crfsuite}
skvideo: {pip: scikit-video}
sonnet: {pip: dm-sonnet}
soundfile: {pip: soundfile}
spacy: {pip: spacy}
stable_baselines3: {pip: stable-baselines3}
statsmodels: {pip: statsmodels}
swanlab: {pip: swanlab}
swift: {pip: ms-swift}
sympy: {pip: sympy}
tabulate: {pip: tabulate}
tensorboard: {pip: tensorboard}
tensorboardX: {pip: tensorboardX}
tensorflow: {pip: tensorflow}
tensorflow_core: {pip: tensorflow}
tensorflow_datasets: {pip: tensorflow-datasets}
tensorflow_hub: {pip: tensorflow-hub}
tensorflow_io: {pip: tensorflow-io}
tensorflow_model_optimization: {pip: tensorflow-model-optimization}
tensorflow_probability: {pip: tensorflow-probability}
tensorflow_text: {pip: tensorflow-text}
tensorlayer: {pip: tensorlayer}
tensorpack: {pip: tensorpack}
termcolor: {pip: termcolor}
terminaltables: {pip: terminaltables}
tf2onnx: {pip: tf2onnx}
tf_agents: {pip: tf-agents}
tf_keras: {pip: tf-keras}
tf_slim: {pip: tf-slim}
tflearn: {pip: tflearn}
thop: {pip: thop}
tifffile: {pip: tifffile}
tiktoken: {pip: tiktoken}
timm: {pip: timm}
tokenizers: {pip: tokenizers}
toml: {pip: toml}
torch: {pip: torch}
torch_geometric: {pip: torch-geometric}
torchao: {pip: torchao}
torchaudio: {pip: torchaudio}
torchcodec: {pip: torchcodec}
torchcrf: {pip: pytorch-crf}
torchdata: {pip: torchdata}
torchdiffeq: {pip: torchdiffeq}
torchinfo: {pip: torchinfo}
torchio: {pip: torchio}
torchmetrics: {pip: torchmetrics}
torchsde: {pip: torchsde}
torchsummary: {pip: torchsummary}
torchtext: {pip: torchtext}
torchtune: {pip: torchtune}
torchvision: {pip: torchvision}
tqdm: {pip: tqdm}
transformers: {pip: transformers}
trimesh: {pip: trimesh}
trl: {pip: trl}
typeguard: {pip: typeguard}
typer: {pip: typer}
typing_extensions: {pip: typing-extensions}
ultralytics: {pip: ultralytics}
umap: {pip: umap-learn}
unsloth: {pip: unsloth}
unsloth_zoo: {pip: unsloth-zoo}
urllib3: {pip: urllib3}
visdom: {pip: visdom}
visualdl: {pip: visualdl}
vllm: {pip: vllm}
voluptuous: {pip: voluptuous}
wandb: {pip: wandb}
webdataset: {pip: webdataset}
wheel: {pip: wheel}
whisper: {pip: openai-whisper}
wrapt: {pip: wrapt}
xformers: {pip: xformers}
xgboost: {pip: xgboost}
yacs: {pip: yacs}
yaml: {pip: PyYAML}

# The obvious package name is the wrong one, or the build must match the framework.
paddle: {pip: paddlepaddle, note: "It comes from paddlepaddle or paddlepaddle-gpu, which is missing from the active environment. The PyPI package called paddle is unrelated.", how: "Run `python -m pip install paddlepaddle`, or install the paddlepaddle-gpu build for your CUDA version from paddlepaddle.org.cn."}
datasets: {pip: datasets}
evaluate: {pip: evaluate}
tree: {pip: dm-tree}
google: {pip: protobuf}
pytorch: {note: "PyTorch's import name and package are both called torch.", how: "Write `import torch`, and install it with `python -m pip install torch`."}
clip: {pip: clip, note: "OpenAI's CLIP is installed from its repository; the PyPI package called clip is unrelated.", how: "Run `pip install git+https://github.com/openai/CLIP.git`."}
apex: &apex {pip: apex, note: "NVIDIA Apex is missing or was installed without its CUDA extensions. It is built from source; the PyPI package called apex is unrelated.", how: 'Install apex from a clone of github.com/NVIDIA/apex, with `APEX_CPP_EXT=1 APEX_CUDA_EXT=1 pip install --no-build-isolation .`. Or turn off fp16 and the fused options, or replace it with `torch.amp`.'}
amp_C: *apex
fused_layer_norm_cuda: *apex
fused_adam_cuda: *apex
fused_weight_gradient_mlp_cuda: *apex
flash_attn: &flash {pip: flash-attn, note: "FlashAttention is a separate package, compiled for one torch and CUDA version, and it is missing here.", how: 'Run `pip install flash-attn --no-build-isolation`, or load the model with `attn_implementation="sdpa"`.'}
flash_attn_2_cuda: *flash
triton: {pip: triton, note: "Triton is missing. Its official wheels are for Linux only.", how: "Run `pip install triton` on Linux or `pip install triton-windows` on Windows, or turn off torch.compile and the options that need Triton."}
mmcv: {pip: mmcv, note: "mmcv is missing. Its build must match your torch and CUDA versions.", how: "Run `pip install -U openmim`, then `mim install mmcv` (or `mim install mmcv-full` for OpenMMLab projects from before 2023)."}
mmcv._ext: {note: "The installed mmcv is the lite build, without compiled ops, or was built for another torch or CUDA version.", how: "Run `pip uninstall mmcv mmcv-lite mmcv-full`, then `mim install mmcv` for 2.x or `mim install mmcv-full` for 1.x."}
detectron2: {pip: detectron2, note: "Detectron2 is not on PyPI, and is built against your torch.", how: "Run `pip install --no-build-isolation git+https://github.com/facebookresearch/detectron2.git`."}
pytorch3d: {pip: pytorch3d, note: "PyTorch3D is missing, and is built against your torch.", how: "Run `pip install --no-build-isolation git+https://github.com/facebookresearch/pytorch3d.git`."}
torch_scatter: &pyg {note: "This PyG extension is missing, and its wheel must match your torch and CUDA versions.", how: "Run `pip install torch-scatter torch-sparse torch-cluster -f https://data.pyg.org/whl/torch-X.Y.Z+cuNNN.html` with your own versions."}
torch_sparse: *pyg
torch_cluster: *pyg
spconv: {pip: spconv, note: "spconv is missing. It has one package for each CUDA version.", how: "Install the one for your CUDA, such as `pip install spconv-cu118`."}
cupy: {pip: cupy, note: "CuPy is missing. It has one package for each CUDA version.", how: "Install the one for your CUDA, such as `pip install cupy-cuda12x`."}
horovod: {pip: horovod, note: "Horovod is missing, and is compiled for the framework that is installed.", how: "Run `HOROVOD_WITH_PYTORCH=1 pip install --no-cache-dir horovod` (or HOROVOD_WITH_TENSORFLOW=1)."}
torch_xla: {pip: torch-xla}
torch_npu: {pip: torch-npu}
megatron: {pip: megatron-core, note: "Megatron-LM is not installed or not on the import path.", how: "Add the Megatron-LM checkout to PYTHONPATH, or run `pip install megatron-core`."}
transformer_engine: {pip: transformer-engine, how: 'Run `pip install --no-build-isolation "transformer_engine[pytorch]"`.'}
tensorflow_addons: {pip: tensorflow-addons, note: "TensorFlow Addons is missing. It ended with 0.23, which supports TensorFlow up to 2.15.", how: 'Run `pip install tensorflow-addons "tensorflow<2.16"`, or use the Keras equivalents, such as `keras.optimizers.AdamW`.'}
keras_resnet: {pip: keras-resnet}
keras_bert: {pip: keras-bert}
bert4keras: {pip: bert4keras}
tensor2tensor: {pip: tensor2tensor}
tensorflow_graphics: {pip: tensorflow-graphics}
tensorflow_transform: {pip: tensorflow-transform}
keras_vggface: {pip: keras-vggface}
ds_ctcdecoder: {pip: ds-ctcdecoder}
astor: {pip: astor}
tensorflow_recommenders: {pip: tensorflow-recommenders}
tensorflow_gan: {pip: tensorflow-gan}
tensorflow_federated: {pip: tensorflow-federated}
tensorflow_metadata: {pip: tensorflow-metadata}
tf2crf: {pip: tf2crf}
autokeras: {pip: autokeras}
scikeras: {pip: scikeras}
spektral: {pip: spektral}
stellargraph: {pip: stellargraph}
deepctr: {pip: deepctr}
kapre: {pip: kapre}
tensorflow_compression: {pip: tensorflow-compression}
keras_self_attention: {pip: keras-self-attention}
tensorflow_privacy: {pip: tensorflow-privacy}
reverb: {pip: dm-reverb}
classification_models: {pip: image-classifiers}
tensorflow_models: {pip: tf-models-official}
theano: {pip: Theano}
stable_baselines: {pip: stable-baselines, note: "Stable Baselines runs only on TensorFlow 1.x; its successor is stable-baselines3."}
tensorflow_estimator: {pip: tensorflow-estimator, how: "Install `tensorflow-estimator` in the same version as tensorflow. The last one is 2.15."}
tflite_model_maker: {pip: tflite-model-maker, how: "Install it under Python 3.9 or older, or use its successor, `mediapipe-model-maker`."}
tensorflow_docs: {how: "Run `pip install git+https://github.com/tensorflow/docs`."}
tensorflow_examples: {how: "Run `pip install git+https://github.com/tensorflow/examples.git`."}
keras_contrib: {note: "keras-contrib is not on PyPI, and only works with old Keras 2.", how: "Run `pip install git+https://github.com/keras-team/keras-contrib.git`, or use the Keras layer that replaced it."}
taming: {how: "Clone github.com/CompVis/taming-transformers and run `pip install -e .` in it."}
segment_anything: {how: "Run `pip install git+https://github.com/facebookresearch/segment-anything.git`."}
panopticapi: {how: "Run `pip install git+https://github.com/cocodataset/panopticapi.git`."}
pkg_resources: {note: "It was part of setuptools until version 82 removed it, and environments of Python 3.12 and later start without setuptools.", how: 'Run `pip install "setuptools<81"`, or replace it with `importlib.metadata`.'}

# Folders of a cloned project.
object_detection: {pip: object-detection, note: "The TensorFlow Object Detection API is not installed, and models/research is not on PYTHONPATH.", how: "In models/research, run `protoc object_detection/protos/*.proto --python_out=.`, `cp object_detection/packages/tf2/setup.py .` and `pip install .`, or add that folder to PYTHONPATH."}
nets: &slim {note: "It is a folder of the project (in the TensorFlow models repository, research/slim) that is not on the import path.", how: "From models/research, run `export PYTHONPATH=$PYTHONPATH:$PWD:$PWD/slim`. In another project, add its root to PYTHONPATH."}
deployment: *slim
deeplab: *slim
ppdet: &checkout {pip: paddledet, note: "It is a folder of the cloned project, which is neither installed nor on the import path.", how: "Run from the repository root with `PYTHONPATH=.`, or install the checkout with `pip install -e .`."}
ppocr: {<<: *checkout, pip: paddleocr}
ppcls: {<<: *checkout, pip: paddleclas}
ppgan: {<<: *checkout, pip: ppgan}
mrcnn: {<<: *checkout, pip: null}
yolox: {<<: *checkout, pip: yolox}
ldm: {<<: *checkout, pip: null}
pcdet: {<<: *checkout, pip: null}
maskrcnn_benchmark: {<<: *checkout, pip: null}
llava: {<<: *checkout, pip: null}

# Compiled extensions that a project builds itself.
'*._C': &unbuilt {note: "It is a compiled extension that was never built, was built for another Python version, or is hidden by a source folder of the same name in the working directory.", how: "Build it in this environment: `pip install --no-build-isolation -e .`, or the project's `make` or `python setup.py build_ext --inplace`. For an installed package, reinstall it and run from outside its source folder."}
'*._ext': *unbuilt
'*._mask': *unbuilt
'*.cython_bbox': *unbuilt
'*.cython_nms': *unbuilt
'*.cpu_nms': *unbuilt
'*.gpu_nms': *unbuilt
'*.compute_overlap': *unbuilt
'*.core_cy': *unbuilt
'*.MultiScaleDeformableAttention': *unbuilt
'*.DCN': *unbuilt
'*.correlation_cuda': *unbuilt
'*.pointnet2_cuda': *unbuilt
'*.pointops_cuda': *unbuilt
'*.deform_conv_cuda': *unbuilt
'*.iou3d_nms_cuda': *unbuilt
'*.diff_gaussian_rasterization': &splatting {note: "It is a CUDA extension in the project's submodules folder, and has not been built.", how: "Run `git submodule update --init --recursive`, then `pip install --no-build-isolation submodules/diff-gaussian-rasterization submodules/simple-knn`."}
'*.simple_knn': *splatting
'*.selective_scan_cuda': {note: "It is the compiled CUDA part of mamba-ssm, which is missing or was installed without it.", how: "Run `pip install --no-build-isolation --force-reinstall --no-deps mamba-ssm`, with a CUDA toolkit that matches torch, or build the project's own selective_scan folder."}
'*.causal_conv1d_cuda': *unbuilt

# Parts of Python that depend on how it was built, or on the system.
_bz2: &unlinked {note: "This Python was compiled without the system library behind that module.", how: "Install libbz2-dev, liblzma-dev, libsqlite3-dev, libssl-dev and libffi-dev, then rebuild or reinstall Python, or use a conda Python."}
_lzma: *unlinked
_sqlite3: *unlinked
_ssl: *unlinked
_ctypes: *unlinked
tkinter: &tk {note: "This Python has no Tk, which matplotlib's window backend needs.", how: "Set `MPLBACKEND=Agg`, or run `apt install python3-tk`."}
_tkinter: *tk
fcntl: &unix {note: "That module exists only on Linux and macOS, so it cannot be installed on Windows.", how: "Run under WSL or Linux, or guard the import and its uses with `if os.name != 'nt'`."}
resource: *unix
pwd: *unix
termios: *unix
google.colab: {note: "That module exists only inside Google Colab.", how: "Remove the import and the `drive.mount` call, and use local paths."}
"*.monotonic_align": &monotonic {note: "It is a Cython extension of VITS that has not been built.", how: "In the monotonic_align folder, run `mkdir monotonic_align` and then `python setup.py build_ext --inplace`."}
"*.monotonic_align.core": *monotonic
ext_op: {note: "It holds PaddleDetection's custom operators for rotated boxes, which have not been built.", how: "Run `python setup.py install` in ppdet/ext_op."}
tinycudann: {note: "It is the PyTorch binding of tiny-cuda-nn, which is built from source.", how: "Run `pip install --no-build-isolation git+https://github.com/NVlabs/tiny-cuda-nn/#subdirectory=bindings/torch`."}
warpctc_pytorch: {note: "It is an old CTC loss extension that no longer builds with current PyTorch.", how: "Use `torch.nn.CTCLoss` on `log_softmax` outputs in its place."}
'*.pointnet2_ops': *unbuilt
