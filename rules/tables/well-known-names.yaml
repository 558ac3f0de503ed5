# Module -> the names in it that training scripts use most. A missing name that is nearly one of them is taken for a typo.
cv2: {names: imread imwrite imshow imdecode resize cvtColor VideoCapture VideoWriter waitKey destroyAllWindows findContours rectangle IMREAD_GRAYSCALE INTER_LINEAR INTER_NEAREST}
keras: {names: activations applications backend callbacks datasets initializers layers losses metrics models optimizers preprocessing regularizers utils Input Model Sequential}
keras.callbacks: {names: Callback CSVLogger EarlyStopping LearningRateScheduler ModelCheckpoint ReduceLROnPlateau TensorBoard}
keras.layers: {names: Activation AveragePooling2D BatchNormalization Bidirectional Concatenate Conv2D Conv2DTranspose Dense Dropout Embedding Flatten GlobalAveragePooling2D Input Lambda LayerNormalization LeakyReLU MaxPooling2D Reshape SimpleRNN TimeDistributed UpSampling2D ZeroPadding2D}
keras.losses: {names: BinaryCrossentropy CategoricalCrossentropy MeanAbsoluteError MeanSquaredError SparseCategoricalCrossentropy binary_crossentropy categorical_crossentropy sparse_categorical_crossentropy}
keras.models: {names: Model Sequential clone_model load_model model_from_json save_model}
keras.optimizers: {names: Adadelta Adagrad Adam RMSprop schedules}
keras.utils: {names: Sequence get_file image_dataset_from_directory img_to_array load_img pad_sequences plot_model to_categorical}
numpy: {names: arange argmax argmin argsort array asarray concatenate expand_dims float32 linspace ndarray newaxis random reshape squeeze stack transpose unique where zeros zeros_like}
numpy.random: {names: choice normal permutation randint random shuffle uniform}
paddle: {names: concat distributed matmul metric no_grad optimizer reshape set_device to_tensor transpose unsqueeze version vision}
paddle.io: {names: BatchSampler DataLoader Dataset DistributedBatchSampler}
paddle.nn: {names: BatchNorm2D Conv2D CrossEntropyLoss Dropout Embedding Flatten Layer LayerList Linear MaxPool2D Sequential functional initializer}
pandas: {names: DataFrame Series concat get_dummies read_csv read_excel read_json to_datetime}
tensorflow: {names: GradientTape Variable argmax concat config constant convert_to_tensor expand_dims float32 function keras matmul placeholder reduce_mean reduce_sum reshape squeeze transpose}
torch: {names: FloatTensor LongTensor Tensor arange argmax autograd backends device distributed flatten float32 from_numpy manual_seed matmul no_grad optim rand randint randn sigmoid softmax squeeze stack tensor transpose unsqueeze utils zeros zeros_like}
torch.cuda: {names: current_device device_count empty_cache get_device_name is_available manual_seed manual_seed_all set_device synchronize}
torch.nn: {names: AdaptiveAvgPool2d AvgPool2d BCELoss BCEWithLogitsLoss BatchNorm1d BatchNorm2d Conv1d Conv2d ConvTranspose2d CrossEntropyLoss DataParallel Dropout Embedding Flatten LayerNorm LeakyReLU Linear LogSoftmax MSELoss MaxPool2d Module ModuleList MultiheadAttention NLLLoss Parameter Sequential Sigmoid Softmax Upsample functional}
torch.nn.functional: {names: binary_cross_entropy cross_entropy dropout interpolate leaky_relu log_softmax max_pool2d mse_loss nll_loss normalize one_hot sigmoid softmax}
torch.optim: {names: Adadelta Adagrad Optimizer RMSprop lr_scheduler}
torch.optim.lr_scheduler: {names: CosineAnnealingLR ExponentialLR LambdaLR MultiStepLR OneCycleLR ReduceLROnPlateau StepLR}
torch.utils.data: {names: ConcatDataset DataLoader Dataset Subset TensorDataset WeightedRandomSampler random_split}
