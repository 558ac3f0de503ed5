# "KIND for WANTED", from `class-kinds` and `attribute-kinds` -> the usual `reason` why one stands in place of the other,
# the `remedy`, and at times an `other` one. A class's name may stand for its kind. A `headline` replaces
# "The code expects WANTED and got KIND" where that would say little.

# Models, and what trains them
a model for a Keras model:
  headline: A plain network is used as if it were a Keras model
  reason: >-
    A PyTorch or Paddle module has no built-in `fit`, `predict` or `summary`: you call it, and write the training loop.
    Otherwise it is the bare network, and the code expects the wrapper or trainer round it, or another version of the class.
  remedy: >-
    To predict, call the model: `model.eval()`, then `output = model(x)` under `no_grad()`. `print(model)` or
    torchinfo's `summary(model)` lists its layers.
  other: >-
    To train, write a loop (forward, loss, `backward()`, `optimizer.step()`), or wrap it in a Lightning `Trainer` or
    `paddle.Model(net)`. A Keras class must inherit from `keras.Model`.
a layer for a Keras model:
  reason: >-
    A single layer is not a model. Usually the variable holds the last layer, or the class derives from `Layer` and not
    `Model`. PyTorch and Paddle modules have no such method at all.
  remedy: Build a model from the layers, `keras.Model(inputs, outputs)` or `keras.Sequential([...])`, and use that.
  other: In PyTorch or Paddle, call the layer on its input, `layer(x)`, and write the training loop.
a TensorFlow tensor for a Keras model: &output-for-model
  reason: >-
    Usually the variable holds a layer's output, not a model. In the functional API, the model is made from its input and
    output tensors.
  remedy: Write `model = keras.Model(inputs=inputs, outputs=outputs)`, and do not reuse the name `model` for a layer's output.
a tensor for a Keras model: *output-for-model
a NumPy array for a Keras model:
  reason: >-
    Usually a result has overwritten the model, as in `model = model.predict(x)`, or the data was passed in the model's
    place.
  remedy: Give the predictions their own name, and pass the model and the data in the order that the function takes them.
a tensor for a PyTorch or Paddle model:
  reason: >-
    The variable holds the model's output or one of its weights. Usually `model = model(x)` overwrote the model, or
    `torch.load` read a file that holds a tensor.
  remedy: Give the output its own name, `output = model(x)`. To optimize a bare tensor, pass it in a list, `Adam([tensor])`.
Sequential for a PyTorch or Paddle model: &keras-for-torch
  headline: A model is used with another framework's methods
  reason: >-
    Usually this is a Keras model, and the line is PyTorch or Paddle code. Otherwise the model is PyTorch's and the line
    Paddle's, or the reverse: some of their methods have different names.
  remedy: Use Keras's own `model.fit`, `model.predict`, `model.trainable_variables` and `model.save_weights`.
  other: >-
    Or build the model from the layers of the framework that the line is for, and check where `Sequential` is imported
    from.
Functional for a PyTorch or Paddle model: *keras-for-torch
Sequential for a named layer:
  headline: The layers of a `Sequential` have no names
  reason: >-
    A `Sequential` numbers its layers. Wrapping a model's children in one, as in `nn.Sequential(*model.children())`,
    loses the names that they had in the original model.
  remedy: Index it, `model[0]` or `model[-1]`, or read the attribute from the original model. `print(model)` shows the numbers.
  other: To keep the names, build it with `nn.Sequential(OrderedDict(model.named_children()))`.
a model for a transformers model: &not-pretrained
  headline: The model is not a transformers model
  reason: >-
    Usually it is a plain `nn.Module`, Keras model or wrapper, not a `PreTrainedModel`: a class that only holds a
    transformers model does not inherit its methods. Otherwise the library that defines it is too old to have this one.
  remedy: >-
    Call it on the transformers model inside (such as `model.bert` or `model.module`), or save and load the whole
    with `torch.save(model.state_dict(), path)` and `load_state_dict`.
  other: Or make your class inherit from `PreTrainedModel`.
an object for a transformers model: *not-pretrained
a model for a LightningModule: &not-lightning
  headline: The model lacks Lightning's methods
  reason: The class derives from a plain `nn.Module`, or the installed Lightning is an older version than the code needs.
  remedy: Inherit from `LightningModule`. If the class does already, upgrade Lightning.
an object for a LightningModule: *not-lightning
a list of layers for a named layer:
  headline: The layers of a `ModuleList` have no names
  reason: It is only a list of layers. Making one from a model's children loses their names.
  remedy: Index it, `layers[0]`, or read the attribute from the original model.
a scikit-learn wrapper for a Keras model: &wrapper
  reason: It wraps the network and is not the model itself, which exists only once the wrapper has been fitted.
  remedy: >-
    After `fit`, use the underlying model: `wrapper.model_` in SciKeras, `wrapper.model` in Keras's old wrapper, or
    `wrapper.module_` in skorch. A search keeps the wrapper in `best_estimator_`.
a scikit-learn wrapper for a PyTorch or Paddle model: *wrapper
a scikit-learn estimator for a Keras model: &estimator
  reason: scikit-learn's models have `fit`, `predict` and `score`, and none of a neural network framework's methods.
  remedy: Evaluate it with `model.score(x, y)`, and save it with `joblib.dump(model, path)`.
a scikit-learn estimator for a PyTorch or Paddle model: *estimator
a History for a Keras model:
  reason: '`model = model.fit(...)` replaced the trained model with the record of its metrics that `fit` returns.'
  remedy: Write `history = model.fit(...)`, and go on using `model`.
a loss object for a tensor:
  reason: >-
    The loss object itself is used in place of the value that it computes. It has to be created first, and then called
    on the output and the target.
  remedy: 'Create it once, and call it for each batch: `criterion = CrossEntropyLoss()`, then `loss = criterion(output, target)`.'
a loss object for a tensor or model:
  headline: The loss is not an `nn.Module`
  reason: Its class does not inherit from `nn.Module`, so it cannot be moved to a device or cast.
  remedy: Remove the call, or inherit from `nn.Module` and call `super().__init__()` first in the constructor.
a metric object for a tensor:
  reason: A metric accumulates over batches, and is not itself the number.
  remedy: 'Read its value: `metric.result()` in Keras, `metric.compute()` in torchmetrics, `metric.accumulate()` in Paddle, or `meter.avg`.'
a loss object for an optimizer: &swapped
  reason: The model, loss and optimizer are probably passed or unpacked in the wrong order, or the call is on the wrong one of them.
  remedy: >-
    Pass them by keyword, in the roles that the function names. A step is `optimizer.zero_grad()`, `loss.backward()`,
    `optimizer.step()`.
a data loader for an optimizer: *swapped
a data loader for a PyTorch or Paddle model: *swapped
a tensor for an optimizer: *swapped
an optimizer for a tensor: *swapped
a learning-rate scheduler for an optimizer:
  reason: A scheduler only changes an optimizer's learning rate. It was assigned to the optimizer's variable, or passed in its place.
  remedy: >-
    Keep both, `scheduler = StepLR(optimizer, ...)`. Call `zero_grad()` and `step()` on the optimizer, and then
    `scheduler.step()`.
a learning-rate scheduler for a tensor: *swapped
a transform for a tensor:
  reason: The transform itself is passed on instead of its result. It was created, and never called on the image.
  remedy: 'Create it and then call it: `image = Resize(size)(image)`, not `Resize(image)`.'

# Data sets
a data set for a tensor:
  reason: >-
    Usually the whole data set is used instead of a batch from it. A data set is not an array: it hands out one sample at
    a time, often as an (input, label) pair. Otherwise the script was written for another data set class, which has that
    attribute.
  remedy: >-
    Iterate over a `DataLoader(dataset)`, and use each batch's tensors: `for x, y in loader:`, then `x.to(device)`.
  other: For its size, use `len(dataset)` and `dataset[0][0].shape`. For one tensor of all inputs, `torch.stack([x for x, _ in dataset])`.
a data loader for a tensor:
  reason: The loader itself is used instead of a batch from it. It is only an iterable, which yields the batches' tensors.
  remedy: >-
    Iterate over it, `for x, y in loader:`, and move and pass each batch. For one batch, write `x, y =
    next(iter(loader))`.
  other: '`len(loader.dataset)` is the number of samples, and `len(loader)` the number of batches.'
a data set for a data loader:
  reason: >-
    Usually the data set was passed on without being wrapped in a `DataLoader`. Otherwise the script was written for a
    `Subset` or another class that has that attribute.
  remedy: Pass `DataLoader(dataset, batch_size=...)`. On the data set itself, the number of samples is `len(dataset)`.
a data set for a tf.data data set: &not-tf-data
  reason: >-
    Usually the data was never converted to a `tf.data.Dataset`. Otherwise the line was written for another library's data
    set.
  remedy: Make one with `tf.data.Dataset.from_tensor_slices((x, y))` or `from_generator`, and batch and shuffle that.
  other: >-
    In PyTorch or Paddle, pass `batch_size` and `shuffle` to a `DataLoader`. Shuffle an array with `np.random.shuffle(x)`.
a NumPy array for a tf.data data set: *not-tf-data
a Keras batch iterator for a tf.data data set:
  reason: '`flow_from_directory` and its kin return an iterator that already batches and shuffles.'
  remedy: Pass it straight to `fit`, or load the images with `keras.utils.image_dataset_from_directory`, which returns a `tf.data.Dataset`.
a Keras batch iterator for a data set's labels:
  headline: This iterator keeps its labels under another name
  reason: The iterators of `ImageDataGenerator` name these differently from `image_dataset_from_directory` and torchvision.
  remedy: Use `iterator.class_indices` for the class names and `iterator.classes` for the labels; after `flow(x, y)`, use `iterator.y`.
TensorDataset for a data set's labels:
  headline: A `TensorDataset` has no attribute for its labels
  reason: A `TensorDataset` only keeps the tensors that it was given, without the attributes that torchvision's data sets have.
  remedy: Read the labels from `dataset.tensors[1]`, and the inputs from `dataset.tensors[0]`.
a lazy iterator for a tensor:
  reason: >-
    It yields its items one at a time. Usually it is `model.parameters()`, or a comprehension in round brackets.
  remedy: Loop over it, as in `for p in model.parameters():`, or collect it with `torch.stack(list(items))`.

# Tensors and arrays
a (values, indices) pair for a tensor:
  reason: With a `dim`, `max`, `min` and `median` return a tuple of the values and their indices, as `topk` and `sort` always do.
  remedy: 'Take one of the two: `x.max(dim=1).values`, or `values, indices = x.max(dim=1)`. For the predicted class, use `x.argmax(dim=1)`.'
a packed sequence for a tensor:
  reason: An RNN that is given a `PackedSequence` returns one, and other layers cannot read it.
  remedy: 'Unpack it first: `output, lengths = pad_packed_sequence(output, batch_first=True)`.'
a tokenizer's output for a tensor:
  reason: A tokenizer returns a dictionary of `input_ids`, `attention_mask` and so on, and the whole of it was passed as one tensor.
  remedy: Unpack it, `model(**inputs)`, or pass `inputs["input_ids"]`. Tokenize with `return_tensors="pt"`.
a shape for a tensor:
  reason: The variable holds a tensor's sizes, not the tensor. Usually a `.shape` or `.size()` was left on the line that assigns it.
  remedy: Pass the tensor itself. For the sizes as numbers, use `list(x.shape)` or `x.shape[0]`.
a TensorFlow tensor for a tensor:
  headline: A TensorFlow tensor is used as if it were a PyTorch one
  reason: The line is PyTorch or Paddle code, and tensors of different frameworks are not interchangeable.
  remedy: Convert it through NumPy, `torch.from_numpy(x.numpy())`, or ask the tokenizer or loader for PyTorch tensors (`return_tensors="pt"`).
  other: To stay in TensorFlow, use its functions, such as `tf.expand_dims`, `tf.reshape` and `tf.cast`. It needs no `.to(device)`.
a NumPy array for a TensorFlow tensor:
  reason: A TensorFlow or Keras function that works on tensors was given the NumPy data itself.
  remedy: Convert it with `tf.convert_to_tensor(x)`, or read the array's own `x.shape`.
  other: Build a model on `keras.Input(shape)`, and give the arrays only to `fit` and `predict`.
a tensor for a list: &tensor-for-list
  reason: >-
    A tensor or array has a fixed size and no list methods. Usually the list was converted too early, inside the loop
    that fills it, or its name was reused for the result.
  remedy: Append to a Python list, and convert once after the loop, under a new name, with `np.array`, `torch.stack` or `tf.stack`.
  other: To join two of them, use `np.concatenate`, `torch.cat` or `tf.concat`. `x.tolist()` gives a list back.
a TensorFlow tensor for a list: *tensor-for-list
a NumPy array for a list: *tensor-for-list
a NumPy scalar for a list:
  reason: The list's name was reused for a single number, such as its own mean or one batch's loss.
  remedy: Give the list and the number different names, as in `losses.append(loss)`.
a tensor for a dictionary: &tensor-for-dict
  reason: >-
    A model, data set or training step returned one bare tensor or array, where its caller expects a dictionary of named
    ones. Otherwise the file that was loaded holds a single one.
  remedy: 'Return a dictionary with the keys that the caller reads, such as `{"loss": loss}`, or use the value directly.'
a TensorFlow tensor for a dictionary: *tensor-for-dict
a NumPy array for a dictionary:
  reason: >-
    A bare array stands where named ones are expected. `np.load` of a `.npy` file also returns an array, even if a
    dictionary was saved.
  remedy: 'Pass a dictionary, such as `{"name": array}`. For a saved one, use `np.load(path, allow_pickle=True).item()`.'
a NumPy array for a string: &array-for-text
  reason: >-
    A whole row or column, or data that is already numbers, was given to code that takes one text or path at a time.
    Vectorizers and tokenizers need a flat list of strings.
  remedy: Pass a flat list of strings, as with `x.ravel().tolist()`, and take the raw text from before it was vectorized.
a SciPy sparse matrix for a string: *array-for-text
a NumPy array for a pandas object:
  reason: >-
    The DataFrame has already been converted: `.values`, `np.array` and scikit-learn's scalers and encoders all return
    plain arrays, without column names.
  remedy: Index the array directly, `x[:, 0]` or `x[rows]`, or wrap it again with `pd.DataFrame(x, columns=names)`.
a tensor for a pandas object:
  reason: The DataFrame has already been converted to a tensor, which has no column names.
  remedy: Index the tensor directly, `x[rows]`, or convert it with `pd.DataFrame(x.detach().cpu().numpy())`.
a pandas object for a tensor:
  reason: A pandas DataFrame or Series is passed on without being converted to an array or tensor.
  remedy: Convert it first with `df.to_numpy()`, or `torch.tensor(df.to_numpy(), dtype=torch.float32)`.
a pandas object for a tf.data data set: *not-tf-data
a pandas object for a string:
  reason: A whole pandas column is used where one string is expected.
  remedy: Use the column's string methods, as in `df["text"].str.lower()`, or take one value with `.iloc[i]`.
a NumPy array for a sparse matrix: &dense
  reason: The data is already dense, and the code assumes a SciPy sparse matrix.
  remedy: Remove the conversion (`.toarray()`, `.todense()`), or guard it with `if scipy.sparse.issparse(x):`.
  other: If the code needs a sparse matrix, make one with `scipy.sparse.csr_matrix(x)`.
a pandas object for a sparse matrix: *dense
a tensor for a sparse matrix: *dense
a SciPy sparse matrix for a tensor:
  reason: Vectorizers and one-hot encoders return sparse matrices, and the code needs dense data.
  remedy: Make it dense with `x.toarray()`, a batch at a time if it is large, and convert that to a tensor.

# Images, files and paths
a PIL image for a tensor:
  reason: '`Image.open` returns a PIL image, and it was never converted to a NumPy array or tensor.'
  remedy: Convert it with `np.array(image)`, or for a model add `transforms.ToTensor()` to the data set's transform.
a NumPy array for a PIL image:
  reason: OpenCV, imageio and scikit-image read images as NumPy arrays, and this code was written for PIL images.
  remedy: Convert it with `Image.fromarray(array)` (uint8, RGB), or read the file with `Image.open(path)`.
a tensor for a PIL image:
  reason: The image was converted to a tensor too early, usually by a `ToTensor` that is not last among the PIL transforms.
  remedy: Move `ToTensor()` after the PIL steps, or convert back with `transforms.ToPILImage()(tensor)`.
a NumPy array for a file: &loaded
  reason: A loader such as `Image.open` was given data that is already loaded, instead of a path or an open file.
  remedy: Pass the file's path, or skip the loading and use the data directly. `Image.fromarray(array)` turns an array into a PIL image.
a PIL image for a file: *loaded
a tensor for a file: *loaded
a pandas object for a file:
  reason: A whole column or table was passed where one file name is expected.
  remedy: Pass a single path from it, such as `df["path"].iloc[i]`.
a pathlib path for a string:
  reason: The code, or an older version of a library, handles paths only as strings.
  remedy: Convert it with `str(path)` before that line, or use the path's own `name`, `stem` and `suffix`.
a pathlib path for a file:
  reason: The file was never opened, or an older version of a library takes only a string for a path.
  remedy: Pass `str(path)`, or open it first, `with open(path, "rb") as file:`.
an open file for a string: &unread
  reason: The file was opened but never read.
  remedy: Read it first, with `f.read()` or `json.load(f)`, or pass its path.
an open file for a dictionary: *unread
a tokenizer of the `tokenizers` library for a transformers tokenizer:
  reason: This low-level tokenizer lacks the special tokens and padding that transformers' collators and trainers use.
  remedy: 'Wrap it: `PreTrainedTokenizerFast(tokenizer_file="tokenizer.json", pad_token="<pad>")`, or save it and load it with `AutoTokenizer`.'

# Python's own types
a dictionary for a PyTorch or Paddle model:
  reason: >-
    Usually the file that was loaded holds a checkpoint or `state_dict`, which is only the weights and not a model.
    Otherwise it is a config or a set of splits that is read with a dot.
  remedy: Build the model first, and load the weights into it with `model.load_state_dict(...)`.
  other: If it is a config or holds the splits, read it with square brackets, as in `config["train"]`.
a dictionary for an optimizer:
  reason: >-
    Usually the optimizer or scheduler is inside the dictionary, as in Lightning's scheduler config, or the variable was
    overwritten by its saved `state_dict`. Otherwise it is a config that is read with a dot.
  remedy: 'Take it out, as in `config["scheduler"].step()`. To restore one, call `optimizer.load_state_dict(state)` and keep the object.'
  other: If it is a config, read it with square brackets, as in `config["step"]`.
a dictionary for a string:
  reason: >-
    Usually an entry of the JSON file or data set is a dictionary where the code expects a plain string, such as a text or
    a path. Otherwise a config is read with a dot instead of square brackets.
  remedy: Pass the field that holds the string, as in `entry["text"]`, or write the entries as plain strings, as in the project's example.
a list for a PyTorch or Paddle model: &several
  reason: >-
    Several objects are used as one. Usually a function returns the model together with something else, a stray comma
    made a tuple, or the layers are in a plain list.
  remedy: 'Unpack the result, as in `model, info = load(...)`, remove the comma, or put the layers in `nn.Sequential(*layers)`.'
a tuple for a PyTorch or Paddle model: *several
a tuple for a Keras model: *several
a list for a Keras model: *several
a tuple for an optimizer: &several-optimizers
  reason: Usually a stray comma after the assignment made a tuple, or a function returns several optimizers and schedulers together.
  remedy: Remove the comma, unpack the result, or loop over it and step each one.
a list for an optimizer: *several-optimizers
a tuple for a list:
  reason: A tuple cannot be changed. It comes from round brackets, a stray comma, `zip`, a `shape`, or a function with several results.
  remedy: Convert it with `list(x)`, or unpack the one result that you need.
a plain number for a list:
  reason: The list's name was reused for a single number, or a setting holds one value where a list belongs.
  remedy: Give the list and the number different names, as in `losses.append(loss)`, or write the setting as a list.
a plain number for a tensor:
  reason: >-
    The value is a plain Python number. Usually it is the label of an (image, label) sample, a result of `.item()`, or a
    total that starts as `0` and had nothing added to it.
  remedy: 'Unpack the sample, `image, label = dataset[0]`, or take batches from a `DataLoader`. Convert a number with `torch.tensor(x)`.'
  other: Keep a loss a tensor by not calling `.item()` early, and skip batches in which nothing is added to the initial 0.
a list for a tensor:
  reason: A Python list is passed where an array or tensor is expected. It was never converted, or it holds several outputs.
  remedy: Convert it with `np.array(x)` or `torch.tensor(x)`; for a list of tensors, use `torch.stack(x)`, or pick one of them.
a tuple for a tensor:
  reason: >-
    A tuple is passed where one array or tensor is expected. Usually a function returns several values that were not unpacked (it
    may have returned one in an older version), or it is an (input, label) pair, or a stray comma made it.
  remedy: >-
    Unpack it, as in `result, _ = f(...)` or `x, y = batch`, and pass each part on its own, or convert it with `np.array(x)`. A
    custom loss must return a single tensor.
a string for a tensor:
  reason: >-
    A file name, raw text or a dictionary's key is used instead of the data. Looping over or unpacking a dictionary
    gives its keys.
  remedy: >-
    Load the file or tokenize the text first, and turn text labels into ids. Read a dictionary by key, as in
    `batch["image"]`, and move only its tensors to the device.
a list for a pandas object:
  reason: The data is a plain Python list, and was never put in a DataFrame or has been taken out of it.
  remedy: Index it directly, `x[i]`, or wrap it with `pd.DataFrame(x)`.
a string for a PyTorch or Paddle model: &name
  reason: The variable still holds a name or a path from the config, and the object was never built or loaded from it.
  remedy: Build or load the model, optimizer or tokenizer from that name, and pass the object instead of the string.
a string for a Keras model: *name
a string for an optimizer: *name
a string for a transformers model: *name
a string for a transformers tokenizer: *name
a string for a PIL image: &unopened
  reason: The variable holds the file's path, and the file was never opened.
  remedy: Open it first, with `Image.open(path)`, `pd.read_csv(path)` or `open(path)`, and pass the result.
a string for a file: *unopened
a string for a pandas object: *unopened
a list for a file:
  reason: A list of paths, or of data that is already loaded, was passed where one file is expected.
  remedy: Loop over the list, and open one path at a time.
a function for a tensor: &uncalled
  reason: The function itself is used instead of its result. It was never called, because its parentheses are missing.
  remedy: 'Call it where the variable is assigned, and pass the result: `x = x.float()`, `model = build_model()`.'
a function for a PyTorch or Paddle model: *uncalled
a function for a Keras model: *uncalled
a function for an optimizer: *uncalled
a function for a dictionary: *uncalled
a function for a data loader: *uncalled
a string for a pathlib path:
  reason: The path is a plain string, as a command line or config gives it, and was never converted.
  remedy: Wrap it with `pathlib.Path(value)`, or declare the argument with `type=Path`.
a string for a list:
  reason: The list's name was reused for one of its items, or a setting or field holds one value where a list belongs.
  remedy: Give the list and the item different names, or write the value as a list, `[value]`.
a dictionary for a list:
  reason: It was created with curly brackets instead of square ones, or the file has a dictionary where the code expects a list.
  remedy: Create it as `[]`, or take the list out by its key, as in `data["items"]`.
a list for a string:
  reason: >-
    Several texts or paths are passed where one string is expected: a whole batch, a sentence that is already split into
    tokens, or a setting written as a list.
  remedy: Pass one string, or apply the call to each item. In a batched `map`, every field is a list. Join tokens with `" ".join(tokens)`.
a tuple for a string:
  reason: A stray comma made a tuple, or a pair such as (path, label) was not unpacked.
  remedy: Remove the comma, or take the string out of the tuple.
a plain number for a string:
  reason: A label, id or config value is a number where the code expects a string. pandas also reads an empty cell as a float.
  remedy: Quote the value in the config, as in `"0"`, or convert it with `str(x)`. Drop or fill the empty cells.
a tuple for a dictionary:
  reason: The data set or model returns a tuple where this code expects a dictionary, or a stray comma made one.
  remedy: Return a dictionary with the keys that the caller reads, or unpack the tuple by position.
a list for a tf.data data set: *not-tf-data
a tuple for a tf.data data set: *not-tf-data
a list for a data loader: &loaders
  reason: A list of samples, or several loaders together, stands where one `DataLoader` is expected.
  remedy: Wrap the samples in `DataLoader(samples, batch_size=...)`, or unpack the loaders and pass one.
a tuple for a data loader: *loaders
