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
a transform, not iterable:
  reason: '`Compose` takes a list of transforms, and was given a single one.'
  remedy: Add the square brackets, `Compose([ToTensor()])`. The steps of an existing one are in `compose.transforms`.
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
    function with `yield`.
  remedy: Convert it with `list(...)` first, or take one item with `next(...)`. For a generator of batches, pass the number of steps yourself.
  other: If your module has an attribute called `modules`, `children` or `parameters`, rename it, since it clashes with the built-in method.
a lazy iterator, not sized: *lazy
a data set, not assignable:
  reason: A data set builds each sample when it is indexed, so a sample cannot be assigned back into it.
  remedy: Change the samples in a transform or in `__getitem__`, or edit the underlying `dataset.data` and `dataset.targets`.
a tensor, not callable: &tensor-called
  reason: >-
    Usually a result has overwritten the function of the same name, as in `loss = loss(output, target)`, which fails on
    the second pass. Otherwise an attribute such as `.data` or `.grad` is called, or a tensor is indexed with round brackets.
  remedy: 'Give the function and its result different names: `loss = criterion(output, target)`.'
  other: Remove the parentheses after an attribute, and index with square brackets, `x[0]`.
a TensorFlow tensor, not callable:
  reason: >-
    A computed tensor stands where a function or layer is expected. In TensorFlow 2, `optimizer.minimize` takes a function
    that returns the loss. Otherwise a layer's output is called as if it were the layer, or a result has overwritten its function.
  remedy: 'Pass a function, `optimizer.minimize(lambda: loss_fn(...), variables)`, or use `tf.GradientTape` and `apply_gradients`.'
  other: Keep a layer and its output under different names, and call each layer once, `x = Dense(n)(x)`.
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
  reason: A PIL image is not an array, and was never converted to one.
  remedy: Convert it with `np.array(image)` first, and back with `Image.fromarray(array)`.
a PIL image, not iterable:
  reason: One PIL image stands where an array, a list of images or an (image, label) pair is expected.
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
collections.OrderedDict, not callable:
  reason: '`torch.load` returned a `state_dict`, which holds only the weights, and the code calls it as if it were the model.'
  remedy: Build the model first, then call `model.load_state_dict(torch.load(path))` without assigning its result.
