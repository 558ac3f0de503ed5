# Arguments that callers often leave out, keyed `function[argument]`, or `function[number of arguments given]` for one too
# many. `reason` says why the function needs it, and `use` what to write. Where projects use the argument's name too,
# `classes` lists the only classes that the row is for.

'step[closure]':
  reason: L-BFGS re-evaluates the model several times in each step, so it needs a closure that recomputes the loss.
  use: >-
    Write `def closure():` that calls `zero_grad()`, computes the loss, calls `backward()` and returns the loss, then run
    `optimizer.step(closure)`. In a ready-made trainer, write your own update step or choose Adam.
'forward[negative]':
  reason: A triplet loss compares three embeddings, the anchor, a positive and a negative. It does not take outputs and labels.
  use: Call `criterion(anchor, positive, negative)`. To classify with labels, use `nn.CrossEntropyLoss` instead.
'forward[input_lengths]':
  reason: CTC loss needs the length of every output sequence and every target, besides the log-probabilities and targets.
  use: Call `criterion(log_probs, targets, input_lengths, target_lengths)`, with `log_probs` shaped (time, batch, classes).
'forward[tgt]':
  reason: An encoder-decoder model such as `nn.Transformer` needs the target sequence as well as the source.
  use: Call `model(src, tgt)`. For one sequence, as in classification, use `nn.TransformerEncoder`.
'forward[memory]':
  reason: A transformer decoder attends to the encoder's output, which it takes as `memory`.
  use: Call `decoder(tgt, memory)`. For a decoder-only model, use `nn.TransformerEncoder` with a causal mask.
'forward[key]':
  reason: >-
    An attention layer such as `nn.MultiheadAttention` takes a query, a key and a value, and was given one input, as it is
    inside `nn.Sequential`.
  use: 'For self-attention, pass the input three times in your own `forward`: `out, _ = self.attention(x, x, x)`.'
  classes: MultiheadAttention
'forward[indices]':
  reason: >-
    Usually this is an unpooling layer, which needs the indices that the matching max pooling chose, and so cannot be a
    layer of `nn.Sequential`.
  use: Pool with `return_indices=True`, and call `unpool(x, indices)` in your own `forward`. Or use `nn.Upsample`.
  classes: MaxUnpool1d MaxUnpool2d MaxUnpool3d MaxUnPool1D MaxUnPool2D MaxUnPool3D
'forward[edge_index]':
  reason: >-
    A graph layer takes the graph's edges as well as the node features, and was given one input, as it is inside
    `nn.Sequential`.
  use: Call `layer(data.x, data.edge_index)`, and the model likewise, in your own `forward`.
'forward[hidden]': &hidden
  reason: >-
    This recurrent model's `forward` takes the hidden state as well as the input, and the call passes only the input. So do
    tools that call the model for you, such as summaries and ONNX export.
  use: >-
    Create the first state and pass it, `output, hidden = model(x, hidden)`, or give the parameter the default `None`, which
    starts an LSTM or GRU from zeros.
'forward[hidden_state]': *hidden
'linear[weight]':
  reason: >-
    `F.linear` is the functional form of the layer and takes its weight matrix as an argument. It is not a "linear" activation
    as in Keras.
  use: 'Remove `F.linear` and call the `nn.Linear` layer directly: `x = self.fc(x)`.'
'embedding[weight]':
  reason: '`F.embedding` is the functional form of the layer, and has no weight matrix of its own.'
  use: Create `nn.Embedding(vocab_size, dim)` in `__init__`, and call that layer.
'batch_norm[running_mean]':
  reason: '`F.batch_norm` is the functional form of the layer, and has no statistics of its own.'
  use: Create `nn.BatchNorm2d(channels)` in `__init__`, and call that layer.
'__init__[num_features]':
  reason: >-
    Usually this is BatchNorm or InstanceNorm, which needs the number of channels. The layer is created with no arguments,
    or its class was passed in the wrong position, where an activation is expected.
  use: Write `nn.BatchNorm2d(channels)` with the previous layer's output channels, and pass layer classes by keyword.
  classes: _BatchNorm _InstanceNorm BatchNorm1D BatchNorm2D BatchNorm3D SyncBatchNorm
'__init__[out_features]':
  reason: Unlike Keras's `Dense`, a linear layer needs its input size as well as its output size.
  use: Write `nn.Linear(in_features, out_features)` in `__init__`, and call that instance on the tensor.
'__init__[kernel_size]':
  reason: A convolution or pooling layer has no default kernel size, and the call has too few arguments to reach it.
  use: 'Pass it by keyword: `nn.Conv2d(in_channels, out_channels, kernel_size=3)`, or `Conv2D(filters, kernel_size=3)` in Keras.'
'__init__[params]':
  reason: >-
    Usually this is a PyTorch optimizer, which needs the parameters that it is to update. Otherwise it is a class of the
    project's, and `params` is its config.
  use: >-
    For an optimizer, pass them first: `torch.optim.Adam(model.parameters(), lr=1e-3)`. For another class, pass its
    config.
  classes: Adadelta Adagrad Adam AdamW Adamax LBFGS NAdam Optimizer RAdam RMSprop SGD
'__init__[optimizer]':
  reason: The class needs the optimizer that it works with, as a learning-rate scheduler does, and was given none.
  use: Create the optimizer first and pass it, as in `StepLR(optimizer, step_size=10)`.
'compile[loss]':
  reason: Old Keras versions require the `loss` argument, even for a model that adds its loss with `add_loss`.
  use: Pass the loss, or `loss=None` for a model that uses `add_loss`, or upgrade Keras.
'__call__[shape]':
  reason: >-
    Usually this is an initializer, which Keras calls with the variable's shape. Its class was passed in place of an
    instance, or the instance was called a second time.
  use: 'Pass an instance, with one pair of parentheses: `kernel_initializer=keras.initializers.HeNormal()`.'
'backward[3]':
  reason: >-
    Usually this is the `backward` of a custom autograd Function, which receives one gradient for each output of its
    `forward`. Otherwise it is a method that overrides a trainer's `backward`, whose signature differs between versions.
  use: Define it as a `@staticmethod` with `ctx` and one parameter for each output, and run the function with `.apply(...)`.
'padded_batch[padded_shapes]':
  reason: Before TensorFlow 2.2, `padded_batch` requires the shapes to pad to. The code was written for a newer version.
  use: Upgrade TensorFlow to 2.2 or later, or pass them, as in `padded_shapes=([None], [])` for a sequence and its label.
