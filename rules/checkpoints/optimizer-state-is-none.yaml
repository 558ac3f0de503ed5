title: The checkpoint has no optimizer state to resume from
match:
  message: '''NoneType'' object (?:is not subscriptable|has no attribute ''copy'')'
  stack: 'optim/optimizer\.py in load_state_dict: .*state_dict(?:\[.param_groups|\.copy\(\))'
confidence: medium
cause: >-
  The optimizer was given None as its saved state. Usually the checkpoint is that of a finished run or a released model, from which
  the optimizer was stripped to save space, as YOLO trainers do. Such a file holds weights only, and cannot be resumed.
fixes:
  - summary: Start a new run with that file as the pretrained weights, and leave out the resume option.
    kind: config
  - summary: To continue an interrupted run, resume from a checkpoint that was saved during training.
    kind: config
  - summary: 'In your own code, skip the optimizer when it is missing: `if checkpoint.get("optimizer") is not None:`.'
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/optim/optimizer.py
  - https://github.com/meituan/YOLOv6/blob/HEAD/yolov6/utils/checkpoint.py
examples:
  - says: pretrained weights
    log: |
      Traceback (most recent call last):
        File "train.py", line 41, in main
          optimizer.load_state_dict(saved["optimizer"])
        File "/home/user/venv/lib/python3.11/site-packages/torch/optim/optimizer.py", line 928, in load_state_dict
          state_dict = state_dict.copy()
      AttributeError: 'NoneType' object has no attribute 'copy'
