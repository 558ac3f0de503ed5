# Names that configs pick components by. A rule suggests the closest one for a name that does not exist.
classes:
  known: >-
    Adam AdamW Adamax Adagrad Adadelta NAdam RAdam RMSprop SGD LBFGS Momentum StepLR MultiStepLR ExponentialLR LinearLR
    ConstantLR CosineAnnealingLR CosineAnnealingWarmRestarts OneCycleLR CyclicLR ReduceLROnPlateau PolynomialLR LambdaLR
    CosineAnnealingDecay PiecewiseDecay StepDecay MultiStepDecay PolynomialDecay ExponentialDecay LinearWarmup
    ReLU LeakyReLU PReLU GELU SiLU ELU Tanh Sigmoid Softmax Linear Dropout CrossEntropyLoss BCELoss BCEWithLogitsLoss
    MSELoss L1Loss SmoothL1Loss NLLLoss OptimWrapper AmpOptimWrapper CheckpointHook LoggerHook DefaultSampler
identifiers:
  known: >-
    adam adamw adamax adagrad adadelta adafactor nadam rmsprop sgd lion relu leaky_relu gelu gelu_new silu swish elu selu
    tanh sigmoid softmax softplus linear mish categorical_crossentropy sparse_categorical_crossentropy
    binary_crossentropy mean_squared_error mean_absolute_error mse mae huber hinge kl_divergence accuracy
    binary_accuracy categorical_accuracy sparse_categorical_accuracy glorot_uniform glorot_normal he_uniform he_normal
    random_normal orthogonal zeros ones mean sum none cosine
# Class names by their lower case, where case alone is the usual slip.
adam: {spelling: Adam}
adamw: {spelling: AdamW}
adagrad: {spelling: Adagrad}
adadelta: {spelling: Adadelta}
nadam: {spelling: NAdam}
radam: {spelling: RAdam}
rmsprop: {spelling: RMSprop}
sgd: {spelling: SGD}
relu: {spelling: ReLU}
leakyrelu: {spelling: LeakyReLU}
gelu: {spelling: GELU}
silu: {spelling: SiLU}
elu: {spelling: ELU}
tanh: {spelling: Tanh}
sigmoid: {spelling: Sigmoid}
steplr: {spelling: StepLR}
# Flags of the Hugging Face scripts that another version spells differently.
--evaluation_strategy: {replacement: --eval_strategy}
--eval_strategy: {replacement: --evaluation_strategy}
--fp16: {replacement: --mixed_precision fp16}
--use_auth_token: {replacement: --token}
--per_gpu_train_batch_size: {replacement: --per_device_train_batch_size}
--per_gpu_eval_batch_size: {replacement: --per_device_eval_batch_size}
--no_cuda: {replacement: --use_cpu}
--torch_dtype: {replacement: --dtype}
--warmup_ratio: {replacement: --warmup_steps}
