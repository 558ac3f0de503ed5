# Arguments that callers often leave out, keyed `function[argument]`, or `function[number of arguments given]` for one too
# many. `reason` says why the function needs it, and `use` what to write.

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
  reason: '`nn.Transformer` is an encoder and a decoder, and needs the target sequence as well as the source.'
  use: Call `model(src, tgt)`. For one sequence, as in classification, use `nn.TransformerEncoder`.
'forward[memory]':
  reason: A transformer decoder attends to the encoder's output, which it takes as `memory`.
  use: Call `decoder(tgt, memory)`. For a decoder-only model, use `nn.TransformerEncoder` with a causal mask.
'forward[key]':
  reason: '`nn.MultiheadAttention` takes a query, a key and a value, so it cannot be a layer of `nn.Sequential`.'
  use: 'For self-attention, pass the input three times in your own `forward`: `out, _ = self.attention(x, x, x)`.'
'forward[indices]':
  reason: Unpooling needs the indices that the matching max pooling chose, so it cannot be a layer of `nn.Sequential`.
  use: Pool with `return_indices=True`, and call `unpool(x, indices)` in your own `forward`. Or use `nn.Upsample`.
'forward[edge_index]':
  reason: A graph layer takes the node features and the graph's edges, and `nn.Sequential` passes on only one input.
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
    BatchNorm and InstanceNorm need the number of channels. The layer is created with no arguments, or its class was passed in
    the wrong position, where an activation is expected.
  use: Write `nn.BatchNorm2d(channels)` with the previous layer's output channels, and pass layer classes by keyword.
'__init__[out_features]':
  reason: Unlike Keras's `Dense`, a linear layer needs its input size as well as its output size.
  use: Write `nn.Linear(in_features, out_features)` in `__init__`, and call that instance on the tensor.
'__init__[kernel_size]':
  reason: A convolution or pooling layer has no default kernel size, and the call has too few arguments to reach it.
  use: 'Pass it by keyword: `nn.Conv2d(in_channels, out_channels, kernel_size=3)`, or `Conv2D(filters, kernel_size=3)` in Keras.'
'__init__[params]':
  reason: A PyTorch optimizer needs the parameters that it is to update.
  use: 'Pass them first: `torch.optim.Adam(model.parameters(), lr=1e-3)`.'
'__init__[optimizer]':
  reason: A learning-rate scheduler, like other wrappers of an optimizer, needs the optimizer that it controls.
  use: 'Create the optimizer first and pass it: `StepLR(optimizer, step_size=10)`.'
'compile[loss]':
  reason: Old Keras versions require the `loss` argument, even for a model that adds its loss with `add_loss`.
  use: Pass the loss, or `loss=None` for a model that uses `add_loss`, or upgrade Keras.
'__call__[shape]':
  reason: >-
    An initializer is called with the variable's shape. Here the class was passed in place of an instance, or the instance
    was called a second time.
  use: 'Pass an instance, with one pair of parentheses: `kernel_initializer=keras.initializers.HeNormal()`.'
'backward[3]':
  reason: >-
    The `backward` of a custom autograd Function receives one gradient for each output of its `forward`, and this one has
    too few parameters.
  use: Define it as a `@staticmethod` with `ctx` and one parameter for each output, and run the function with `.apply(...)`.
