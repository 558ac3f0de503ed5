title: The run is told to resume, but finds no checkpoint that it can use
match:
  message:
    - 'No valid checkpoint found in output directory'
    - 'Can''t find a valid checkpoint at'
    - 'Resume checkpoint not found'
    - '--resume checkpoint does not exist'
    - 'Directory of the model needed to resume is not Found'
    - 'Unable to find latest file at'
capture:
  - 'valid checkpoint at (?P<folder>\S*checkpoint-\d+)'
confidence: medium
cause:
  - >-
    The Trainer found no weights that it can resume from at the top of `{folder}`. If the folder exists, it holds only
    part of the model (a projector, or a LoRA adapter, which goes in a subfolder if it has its own name), lacks
    DeepSpeed's `global_step*` state, or was cut short while saving. Otherwise the path is wrong, or the checkpoint was
    deleted.
  - >-
    Resuming is on, but the checkpoint folder does not exist or holds no checkpoint that the trainer can use. This is a
    first run, the last one stopped before saving, the checkpoint was deleted, or the path is wrong. A folder with only
    a LoRA adapter, or with no DeepSpeed state, may not count as one.
fixes:
  - summary: Turn resuming off for a first run. If the script resumes automatically, use a new output folder.
    set: {setting: resume, to: false, was: true}
    when: not folder
  - summary: >-
      List `{folder}`. If the adapter files are in a subfolder, upgrade transformers to 4.41 or later, or move them up.
      If it is missing or incomplete, resume from an earlier checkpoint that exists.
    kind: data
  - summary: Point the resume path at an existing checkpoint, such as `output_dir/checkpoint-500` or `last.pt`.
    kind: config
    when: not folder
  - summary: >-
      If the folder holds only weights or an adapter, load them as the starting model, with resuming off.
    kind: config
  - summary: >-
      Resume with the same DeepSpeed or FSDP setup that saved the checkpoint. To start afresh, turn resuming off and use
      a new output folder.
    set: {setting: resume, to: false, was: true, certainty: placeholder}
    when: folder
references:
  - https://github.com/huggingface/transformers/blob/main/src/transformers/trainer.py
  - https://github.com/ultralytics/ultralytics/blob/main/ultralytics/engine/trainer.py
  - https://github.com/PaddlePaddle/PaddleSeg/blob/develop/paddleseg/utils/utils.py
examples:
  - says: 'in a subfolder'
    log: |
      ValueError: Can't find a valid checkpoint at runs/birds/checkpoint-800
  - origin: reproduced
    log: |
      ValueError: No valid checkpoint found in output directory (o2)
near_misses:
  - log: |
      RuntimeError: => no checkpoint found at 'runs/best.pth'
