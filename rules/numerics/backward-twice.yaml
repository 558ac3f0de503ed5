title: backward() reaches a graph that an earlier backward() freed
match:
  - message:
      - 'Trying to backward through the graph a second time'
      - 'You calculate backward twice for the same subgraph'
      - 'The TensorWrappers of \w+ do not exist'
      - 'trying to backward through the same subgraph a second time'
  - message:
      - 'Cannot find gradient of variable \S+@GRAD'
      - 'No grad node corresponding to grad Tensor'
confidence: medium
cause: >-
  Two backward passes share part of one graph, and the first freed it. Either a tensor from a previous step was never
  detached (an RNN's hidden state carried over between batches, a running total of losses, a tensor computed once before
  the loop), or two losses come from the same forward pass, as with a GAN's fake batch used for both networks.
fixes:
  - summary: >-
      Detach what is carried over: `hidden = hidden.detach()`, `total += loss.item()`, `discriminator(fake.detach())`.
      Recompute inside the loop what depends on parameters.
  - summary: If two losses share one forward pass, add them and call backward() once, or give the first `retain_graph=True`.
  - summary: >-
      If backward() runs only once, look for a tensor whose `stop_gradient` is changed during the forward pass, and
      upgrade Paddle.
    when: "'@GRAD' in error_message"
wont_help: >-
  retain_graph=True for state carried between steps: memory grows, and the next error is about an in-place change.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/autograd/saved_variable.cpp
examples:
  - origin: reproduced
    log: |
      RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.
  - origin: reproduced
    log: |
      SystemError: (Fatal) The TensorWrappers of SumGradNode do not exist. This may be because:
      You calculate backward twice for the same subgraph without setting retain_graph=True. Please set retain_graph=True in the first backward/grad call.

        [Hint: Expected node->IsTensorWrappersCleared() != true, but received node->IsTensorWrappersCleared():1 == true:1.] (at /paddle/paddle/fluid/eager/backward.cc:204)
  - log: |
      RuntimeError: (NotFound) Cannot find gradient of variable dygraph_tmp_12@GRAD
