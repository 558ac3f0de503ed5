# "KIND, not USE" -> why such an object is called, indexed, iterated over, measured (`len`) or assigned into, and the `remedy`.
# A class's name may stand for its kind.
a model, not subscriptable: &named
  reason: >-
    Its layers are named attributes, and only a container such as `nn.Sequential` can be indexed. Otherwise a file that
    holds the whole model is read as a checkpoint dictionary.
  remedy: >-
    Reach a layer by name, as in `model.features` or `block.conv1` (`print(model)` lists them), or by position with
    `list(model.children())[i]`. In Keras, use `model.layers[i]`.
  other: If it came from `torch.load`, it is already the model; use it directly, or take its `state_dict()`.
a layer, not subscriptable:
  reason: >-
    Its parts are named attributes, and only a container such as `nn.Sequential` can be indexed. Otherwise the layer
    itself is used instead of its output, or is called with square brackets.
  remedy: Reach a part by name, as in `block.conv1` or `layer.weight[i]`, or with `list(block.children())[i]`.
  other: To index its output, call it first, `layer(x)[i]`.
a model, not iterable: &whole
  reason: >-
    The module itself was passed where a sequence is expected: instead of its parameters, its output, or a list of
    layers.
  remedy: >-
    Give an optimizer `model.parameters()`, and a loss or `autograd.grad` the output, `model(x)`. Loop over
    `model.children()`, or `model.layers` in Keras.
a layer, not iterable:
  reason: The layer itself was passed where a sequence is expected, instead of a list of layers, its parameters or its output.
  remedy: >-
    Put layers in a list, `Sequential([layer])`, give an optimizer `layer.parameters()`, and call the layer, `layer(x)`,
    before unpacking its output.
a model, not sized: *whole
a model, not assignable: *named
a model, not callable:
  reason: >-
    Only subclasses of `nn.Module`, `nn.Layer` and `keras.Model` can be called. This class does not inherit from one, or
    is a wrapper such as `paddle.Model`. Otherwise an instance has taken the name of its class.
  remedy: Declare it as `class Net(nn.Module)`, with `super().__init__()` and a `forward` method, or use the wrapper's `predict`.
PReLU, not callable: &activation
  reason: It is a layer, and was passed as an activation function.
  remedy: Add it as its own layer, `model.add(PReLU())`, after a layer with no activation.
LeakyReLU, not callable: *activation
an optimizer, not callable:
  reason: An optimizer that has already been created is called again, where its class or a function that builds it was expected.
  remedy: Pass the class, `Adam` and not `Adam(...)`, where a factory is expected. To update the weights, call `optimizer.step()`.
an optimizer, not iterable: &saved-whole
  reason: >-
    Usually the object itself was saved in the checkpoint or passed to `load_state_dict`, instead of its `state_dict()`.
    Otherwise one is given where a list of them is expected.
  remedy: Save `optimizer.state_dict()` and `scheduler.state_dict()`, and load those. For an existing file, call `.state_dict()` on what it holds.
  other: Where several are expected, wrap it in a list. The learning rate is `optimizer.param_groups[0]["lr"]`.
an optimizer, not subscriptable: *saved-whole
a learning-rate scheduler, not iterable: *saved-whole
a learning-rate scheduler, not subscriptable: *saved-whole
a learning-rate scheduler, not callable:
  reason: A PyTorch scheduler is stepped, not called.
  remedy: Call `scheduler.step()`, and read the rate with `scheduler.get_last_lr()`.
a loss object, not iterable: &loss
  reason: The loss object itself is used in place of the value that it computes, or one loss is given where a list of them is expected.
  remedy: Call it first, `loss = criterion(output, target)`, or wrap it in a list.
a loss object, not subscriptable: *loss
a metric object, not iterable:
  reason: One metric is given where a list of them is expected.
  remedy: Wrap it in a list, `metrics=[metric]`.
a data set, not callable:
  reason: A data set is indexed or iterated over, not called. Otherwise an instance has taken the name of its class.
  remedy: Write `dataset[i]` or `for batch in dataset:`, and give the instance another name than its class.
a tf.data data set, not callable:
  reason: The data set itself was passed where a function that returns it is expected, as an Estimator's `input_fn` is.
  remedy: Pass a function that builds and returns the data set, without calling it. To read it, loop over it.
a Keras batch iterator, not callable: &generator-called
  reason: >-
    The generator object was passed where a function that makes it is expected, as in `tf.data.Dataset.from_generator`.
    It has been called once too often.
  remedy: 'Pass the function without parentheses, or `lambda: generator(args)`. To take one item, use `next(generator)`.'
a lazy iterator, not callable: *generator-called
a lazy iterator, not subscriptable: &lazy
  reason: >-
    A generator has no index or length. `parameters()`, `children()` and `modules()` return generators, and so does any
    function with `yield`. An attribute of your own with one of those names clashes with the built-in method.
  remedy: Convert it with `list(...)` first, or take one item with `next(...)`. For a generator of batches, pass the number of steps yourself.
  other: If your module has an attribute called `modules`, `children` or `parameters`, rename it.
a lazy iterator, not sized: *lazy
a data set, not assignable:
  reason: A data set builds each sample when it is indexed, so a sample cannot be assigned back into it.
  remedy: Change the samples in a transform or in `__getitem__`, or edit the underlying `dataset.data` and `dataset.targets`.
  other: For a Hugging Face data set, use `dataset.map(...)` or `dataset.add_column(name, values)`.
a tensor, not callable: &tensor-called
  reason: >-
    Usually a result has overwritten the function of the same name, as in `loss = loss(output, target)`, which fails on
    the second pass. Otherwise an attribute such as `.data` or `.grad` is called, or a tensor is indexed with round brackets.
  remedy: 'Give the function and its result different names: `loss = criterion(output, target)`.'
  other: Remove the parentheses after an attribute, and index with square brackets, `x[0]`.
a TensorFlow tensor, not callable:
  reason: >-
    A computed tensor stands where a function or layer is expected. Usually a layer's output is called as if it were the
    layer, or a result has overwritten its function. Otherwise the loss itself was given to TensorFlow 2's
    `optimizer.minimize`, which takes a function that returns it.
  remedy: Keep a layer and its output under different names, and call each layer once, `x = Dense(n)(x)`.
  other: >-
    Use `tf.GradientTape` and `apply_gradients`, or before Keras 3 pass a function, `optimizer.minimize(lambda:
    loss_fn(...), variables)`.
a NumPy array, not callable: &array-called
  reason: >-
    Usually an attribute such as pandas' `.values` is called like a method, or the data is indexed with round brackets.
    Otherwise a result has overwritten the function of the same name, or was passed where a function belongs.
  remedy: Remove the parentheses after an attribute (`df.values`, or `df.to_numpy()`), and index with square brackets, `x[0]`.
  other: Rename the variable that hides the function, as after `confusion_matrix = confusion_matrix(...)`.
a pandas object, not callable: *array-called
a NumPy scalar, not callable:
  reason: A result has overwritten the function of the same name, as in `f1_score = f1_score(...)`, or a `*` is missing before a bracket.
  remedy: Rename the variable that hides the function. In a notebook, run the import or definition again afterwards.
a dtype, not callable:
  reason: A framework's dtype only names a type, and does not convert as NumPy's does.
  remedy: Convert with `x.to(torch.float32)`, `torch.tensor(x, dtype=...)` or `tf.cast(x, tf.float32)`.
torch.device, not callable:
  reason: A device is a value to pass on, and not a function.
  remedy: Move things with `x.to(device)`, and read `x.device` without parentheses.
a PIL image, not assignable: &pil
  reason: The code treats it as an array, and it was never converted to one.
  remedy: Convert it with `np.array(image)` first, and back with `Image.fromarray(array)`.
a PIL image, not iterable:
  reason: One image stands where an array, a list of images or an (image, label) pair is expected.
  remedy: Convert it with `np.array(image)` or `ToTensor()`, wrap it in a list, or return the label with it.
a PIL image, not sized: *pil
a pathlib path, not iterable: &path
  reason: The code expects the path as a string, or a list of paths.
  remedy: Pass `str(path)`. For the files in a folder, use `sorted(path.iterdir())`.
a pathlib path, not subscriptable: *path
a pathlib path, not sized: *path
an open file, not subscriptable:
  reason: The file was opened but never read.
  remedy: Read it first, with `json.load(f)`, `yaml.safe_load(f)` or `f.readlines()`.
a tokenizer of the `tokenizers` library, not callable:
  reason: This low-level tokenizer has only `encode`, and the code expects one of transformers'.
  remedy: 'Wrap it: `PreTrainedTokenizerFast(tokenizer_file="tokenizer.json")`, or save it and load it with `AutoTokenizer`.'
a scikit-learn estimator, not callable:
  reason: scikit-learn's models are not called, as PyTorch's and Keras's are.
  remedy: Use `model.predict(x)`, and pass `model.predict` where a function is expected.
a transform, not subscriptable:
  reason: One transform stands where the code expects a dictionary of them, one for each split, or is called with square brackets.
  remedy: Call it, `transform(image)`, or pass a dictionary with the keys that the code reads. A `Compose` keeps its steps in `.transforms`.
a list of layers, not callable:
  reason: It only holds layers, and has no `forward` of its own.
  remedy: 'Call each in turn, `for layer in self.layers: x = layer(x)`, or use `nn.Sequential`.'
a shape, not assignable:
  reason: A tensor's shape cannot be changed in place.
  remedy: Edit a copy, `sizes = list(x.shape)`, and then `reshape` the tensor.
a tokenizer, not callable:
  reason: >-
    The tokenizers of transformers can be called from version 3.0 on. Either the installed version is older, or this class
    is from `pytorch_transformers`, Keras or the project itself.
  remedy: Upgrade transformers, and import the tokenizer from it. In the old version, use `tokenizer.encode_plus(text)`.
  other: Call another tokenizer by its own method, such as `texts_to_sequences` in Keras, or `encode`.
a data set, not sized: &incomplete
  reason: >-
    A `DataLoader` needs its class to define `__len__` and `__getitem__`. One is missing, misspelt or not indented inside
    the class, or the data set is a stream that has no length.
  remedy: Define `__len__(self)` and `__getitem__(self, index)` in the class, with two underscores on each side.
  other: For a stream, inherit from `IterableDataset`, do not shuffle in the loader, and give the number of steps yourself.
a data set, not subscriptable: *incomplete
a config object, not subscriptable: &config
  reason: Its settings are attributes, and the code reads it like a dictionary. Otherwise it has overwritten a dictionary of the same name.
  remedy: Read a setting as `args.name`, or convert it with `vars(args)` or `config.to_dict()` where a dictionary is expected.
  other: If two different configs share one variable, rename one of them.
a config object, not iterable: *config
a config object, not assignable: *config

# Python's own types
collections.OrderedDict, not callable:
  reason: '`torch.load` returned a `state_dict`, which holds only the weights, and the code calls it as if it were the model.'
  remedy: Build the model first, then call `model.load_state_dict(torch.load(path))` without assigning its result.
a dictionary, not callable:
  reason: >-
    A dictionary is read with round brackets, or stands where a function or model belongs: a loaded checkpoint instead of
    the model, or all the transforms instead of one split's.
  remedy: Read it with square brackets, `transforms["train"]`. For a checkpoint, build the model and call `load_state_dict`.
a list, not callable:
  reason: >-
    A list of transforms or layers was not wrapped in `Compose` or `Sequential`, or a list such as `model.layers` is
    indexed with round brackets. Otherwise a variable or attribute hides the function of the same name, as `self.modules = [...]`
    does in a model.
  remedy: Wrap it, `Compose([...])` or `nn.Sequential(*layers)`, or index it with square brackets.
  other: Rename any variable that hides a function, such as `list`. In a notebook, restart the kernel afterwards.
a string, not callable:
  reason: >-
    A name from the config is used where the function, class or loss itself is expected. Otherwise a variable has replaced
    the function of the same name.
  remedy: Pass the object instead of its name, or look it up first, as with `getattr(nn, name)`.
  other: Rename any variable that hides a function, such as `str` or `type`. In a notebook, restart the kernel afterwards.
a plain number, not callable:
  reason: >-
    A result has overwritten the function of the same name, as in `loss = loss(...).item()` or `len = ...`, or an attribute
    such as NumPy's `size` is called like a tensor's method.
  remedy: Rename the variable that hides the function, and write `x.shape[0]` for an array's size.
bool, not callable:
  reason: >-
    A flag such as `model.training` or `requires_grad` is called, or a flag has replaced the method of the same name, as
    after `self.train = True` or `model.cuda = True`.
  remedy: Remove the parentheses after the flag, or rename it. The methods are `model.train()` and `x.requires_grad_()`.
a string, not assignable:
  reason: >-
    The value is a string where a dictionary or list is expected. Usually a path or JSON text was never loaded, or a YAML
    loader was given the file's name instead of its contents.
  remedy: Load the file first, `yaml.safe_load(open(path))` or `json.load`, and check that the path names an existing file.
a tuple, not assignable:
  reason: A tuple cannot be changed. It is a shape, a sample's (input, label) pair, or a function's several results.
  remedy: Convert it with `list(x)` first, or unpack it and build a new one.
a function, not subscriptable: &uncalled
  reason: >-
    The function itself is used instead of its result: the parentheses are missing or square, or the function has the
    same name as the data that the code means.
  remedy: Call it with round brackets, as in `load_data()`, and use the result. Give the function and the data different names.
a function, not iterable: *uncalled
a function, not sized: *uncalled
a class, not sized: &class
  reason: The class itself was passed instead of an instance of it, as in `DataLoader(MyDataset)`.
  remedy: Create it first, `dataset = MyDataset(...)`, and pass that. Where a list is expected, put the instance in one.
a class, not iterable: *class
