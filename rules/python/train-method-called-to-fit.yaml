title:
  - '`train({number})` needs True or False'
  - '`model.train()` is called as if it ran the training'
match:
  message: 'training mode is expected to be boolean'
capture:
  - '\.train\((?:mode=)?(?P<number>[01])\)'
confidence: medium
cause:
  - The mode is the integer {number}. Older PyTorch versions accepted that, and newer ones take only a bool.
  - >-
    A PyTorch module's `train()` only switches between training and evaluation mode, and takes True or False. It was given
    data or settings, so the object is a plain `nn.Module` and not the trainer or wrapper that the code expects. Otherwise
    the mode is 0, 1 or a string, which older PyTorch versions accepted.
fixes:
  - summary: Write `.train({number == 1})`, here and wherever else the mode is a number.
    when: number is not None
  - summary: Call `model.train()` with no argument, and pass the data to the project's trainer or to a training loop.
    when: number is None
  - summary: 'To set the mode from a variable, pass a boolean: `model.train(phase == "train")`.'
  - summary: If your model class has a training method called `train`, rename it, since `eval()` and parent modules call it.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/nn/modules/module.py
examples:
  - log: |
      Traceback (most recent call last):
        File "train.py", line 153, in main
          model.train(loader)
        File "/home/user/venv/lib/python3.10/site-packages/torch/nn/modules/module.py", line 53, in train
          raise ValueError("training mode is expected to be boolean")
      ValueError: training mode is expected to be boolean
  - says: '.train(False)'
    log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          actor.train(0)
      ValueError: training mode is expected to be boolean
