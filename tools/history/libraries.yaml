# Import name -> how to read the library.
#   pkg     the package, if it has another name
#   twin    another build of it, for the releases that the index has only in that build
#   since   the first release to read; a stretch that the index lacks would date names wrongly, so start after it
#   depth   how deep the packages go whose names all get rows (default 2: `top.package`); modules go one deeper
#   skip    a regex for dotted names that get a row only if a project imports them
#   patched a regex for names that the library puts back at run time, so that their removal is not real
#   legacy  the package that keeps removed names under their old paths
#   calls   a regex for the classes and functions whose keywords get rows; their names must be distinctive
#   extends the library whose `calls` are base classes of these
#   more_calls  like `calls`, for names that other libraries and projects have too
#   classes the classes whose members, and whose methods' keywords, get rows
#   strict  a regex for the classes that take `**kwargs` only to hand them to a base class, which refuses the rest
#   spelled the modules whose classes are often typed in the wrong case
#   stubs   the files that list what the top package and the `classes` have from C
transformers:
  since: "2.0"
  patched: '(?:Tokenizer|Fast|_fast)$'
  skip: '\.models\.(?:\w+\.|[A-Z])|\.(?:commands|cli|kernels|agents|tools|benchmark|onnx|sagemaker)\.|\.kernels$|\.(?:TF|Flax)[A-Z_]|dummy_|convert_|_tf_|_flax_|_ARCHIVE_|[a-z\d]PreTrainedModel$|For(?:MultipleChoice|PreTraining|NextSentence)'
  calls: 'transformers\.(?:(?:Seq2Seq)?Train(?:er|ingArguments)|TrainerState|DataCollator\w+|EarlyStoppingCallback|get_\w*schedule\w*)'
  classes: [transformers.Trainer, transformers.TrainingArguments, transformers.PreTrainedModel, transformers.PreTrainedTokenizer]
trl:
  skip: '\.(?:experimental|scripts)\.\w+\.[a-z]'
  extends: transformers
  depth: 3
  calls: 'trl\.(?:[A-Z]\w+(?:Trainer|Config)|DataCollator\w+)'
  classes: [trl.SFTTrainer, trl.DPOTrainer, trl.GRPOTrainer, trl.PPOTrainer]
peft:
  depth: 3
  skip: '\.tuners\.\w+\.'
  calls: 'peft\.(?:\w+Config|get_peft_model\w*|prepare_model_\w+)'
  classes: [peft.PeftModel]
accelerate:
  calls: 'accelerate\.(?:utils\.)?(?:Accelerator|\w+(?:Plugin|Kwargs|Configuration)|init_empty_weights|dispatch_model|infer_auto_device_map|load_checkpoint_\w+|notebook_launcher)'
  classes: [accelerate.Accelerator]
diffusers:
  skip: '\.(?:pipelines|modular_pipelines|schedulers)\.|\.Flax|_flax|dummy_'
  classes: [diffusers.UNet2DConditionModel, diffusers.AutoencoderKL, diffusers.StableDiffusionPipeline]
huggingface_hub:
  skip: '\.(?:inference|cli|commands)\.|(?:Input|Output|Parameters)\w*$'
  calls: 'huggingface_hub\.(?:hf_hub_\w+|snapshot_download|create_repo|upload_f\w+|HfApi|model_info)'
datasets:
  patched: 'utils\.(?:download_manager\.)?Download|arrow_dataset\.concatenate'
  since: "1.0"
  calls: 'datasets\.(?:load_from_disk|\w+_datasets|DownloadConfig|DatasetInfo)'
keras:
  since: "1.0"
  depth: 3
  skip: '\.(?:src|api|_tf_keras|dtensor|distribute|testing\w*|benchmarks|integration_test|protobuf|tools)\b|\.(?:ops|applications|layers)\.\w+\.'
  more_calls: 'keras\.(?:(?:layers|callbacks|optimizers|losses|metrics|preprocessing\.image)\.[A-Z]\w+|(?:utils|backend|models)\.[a-z]\w+)'
  strict: 'keras\.(?:layers\.\w+|models\.Model)'
  spelled: [keras.layers, keras.callbacks, keras.optimizers, keras.losses, keras.metrics, keras.models]
  classes: [keras.models.Model, keras.models.Sequential, keras.preprocessing.image.ImageDataGenerator]
tensorflow:
  depth: 3
  skip: '^tensorflow\.(?:python|core|compiler|tools|include|examples|compat|raw_ops|contrib\.\w+\.|lite\.|experimental\.|dtensor|tsl|security|keras|tensorboard\.|models\.)'
  legacy: tensorflow.compat.v1
  more_calls: 'tensorflow\.(?:(?:(?:nn|image|train|summary|estimator|data|layers|losses|saved_model)\.)?[A-Za-z]\w+|python\.keras\.(?:layers|callbacks)\.[A-Z]\w+)'
  strict: 'tensorflow\.python\.keras\.(?:layers\.\w+|Model)'
  classes: [tensorflow.Tensor, tensorflow.data.Dataset, tensorflow.python.keras.Model]
pytorch_lightning:
  since: "0.7"
  patched: &graveyard '(?i)[ht]pu|PrecisionPlugin$'
  calls: 'pytorch_lightning\.(?:Trainer|callbacks\.(?:ModelCheckpoint|LearningRateMonitor|\w+ProgressBar)|strategies\.\w+Strategy)'
  more_calls: 'pytorch_lightning\.(?:callbacks\.EarlyStopping|loggers\.\w+Logger|seed_everything)'
  classes: [pytorch_lightning.Trainer, pytorch_lightning.LightningModule]
lightning: {since: "1.8", depth: 3, patched: *graveyard, skip: '^lightning\.(?:app|data|store)\b'}
torchvision:
  depth: 3
  skip: '\.prototype\.'
  calls: 'torchvision\.(?:transforms\.Random(?:Affine|Rotation|ResizedCrop|Perspective)|utils\.(?:make_grid|draw_\w+))'
  spelled: [torchvision.transforms, torchvision.datasets]
  more_calls: 'torchvision\.(?:transforms\.(?:functional\.)?|ops\.|io\.|utils\.)[A-Za-z]\w+'
torch:
  depth: 3
  skip: '\.(?:testing|onnx|fx|ao|quantization|package|for_onnx|contrib|legacy|masked|export|jit|nativert)\.|\.nn\.(?:quantized|intrinsic|qat|quantizable|modules)\.|\.distributed\.(?:elastic|rpc|algorithms|pipeline)\.|\.utils\.(?:benchmark|hipify|data\.datapipes)\.'
  calls: 'torch\.(?:utils\.data\.D(?:ataLoader|istributedSampler)|optim\.lr_scheduler\.[A-Z]\w+|nn\.(?:Transformer\w*|MultiheadAttention|parallel\.DistributedDataParallel)|distributed\.(?:init_process_group|fsdp\.FullyShardedDataParallel))'
  more_calls: 'torch\.(?:load|save|(?:nn|nn\.functional|nn\.utils|nn\.utils\.rnn|nn\.init|optim|distributed|autograd|autograd\.profiler|cuda\.amp|utils\.data|utils\.checkpoint|hub)\.[A-Za-z]\w+|onnx\.export)'
  classes: [torch.Tensor, torch.nn.Module, torch.optim.Optimizer]
  spelled: [torch.nn, torch.optim, torch.optim.lr_scheduler, torch.utils.data]
  stubs: [torch/_torch_docs.py, torch/_tensor_docs.py, torch/__init__.pyi, torch/_C/__init__.pyi, torch/_C/_VariableFunctions.pyi]
timm: {skip: '\.models\.(?:\w+\.)?[a-z]\w*\d'}
mmcv:
  since: "0.2"
  more_calls: 'mmcv\.(?:runner\.|cnn\.)?[A-Za-z]\w+'
mmengine: {}
mmdet: {since: "2.3", depth: 3}
mmseg: {pkg: mmsegmentation, depth: 3}
torchmetrics:
  more_calls: 'torchmetrics\.(?:Accuracy|Precision|Recall|F1Score|AUROC|JaccardIndex|ConfusionMatrix|AveragePrecision)'
torchaudio: {skip: '\.prototype\.'}
torchtext: {}
torch_geometric: {since: "1.0"}
deepspeed:
  since: "0.3"
  skip: '\.(?:inference|autotuning|module_inject|model_implementations|compile|ops\.(?:op_builder|csrc))\.'
paddle:
  pkg: paddlepaddle
  twin: paddlepaddle-gpu
  depth: 3
  skip: '\.(?:fluid|base|incubate|distributed|jit|static|cinn)\.\w+\.|\.(?:tensor|proto|pir|cinn|tensorrt|decomposition|include)\b'
  more_calls: 'paddle\.(?:(?:io|nn|nn\.functional|optimizer|optimizer\.lr|amp|distributed|fluid\.layers|fluid\.dygraph)\.)?[A-Za-z]\w+'
  spelled: [paddle.nn, paddle.optimizer, paddle.io]
  classes: [paddle.nn.Layer, paddle.Model]
paddlenlp:
  since: "2.0"
  skip: '\.(?:transformers|experimental|ops|taskflow)\.\w+\.|PretrainedModel$'
sklearn:
  pkg: scikit-learn
  since: "0.17"
  calls: 'sklearn\.\w+\.(?:OneHotEncoder|\w*KFold|\w*ShuffleSplit|TSNE|KMeans|LogisticRegression|\w+SearchCV|AgglomerativeClustering|RandomForest\w+|\w+_score|classification_report)'
scipy: {since: "0.19"}
skimage:
  pkg: scikit-image
  since: "0.13"
  skip: '\.(?:lazy|submodules|ensure_python_version)$'
  more_calls: 'skimage\.(?:transform|metrics|filters|io|morphology|measure)\.[a-z]\w+'
librosa:
  since: "0.5"
  more_calls: 'librosa\.(?:(?:feature|filters|effects)\.)?[a-z]\w+'
albumentations: {}
gym: {since: "0.9"}
monai: {skip: '\.(?:apps|auto3dseg|fl|bundle)\.|[a-z\d](?:D|Dict)$|^monai\.\w+\.\w+\.\w+'}
