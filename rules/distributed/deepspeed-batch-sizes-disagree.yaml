title: DeepSpeed's batch size settings are inconsistent
match:
  message: 'Check batch related parameters'
capture: ['(?P<total>\d+) != (?P<micro>\d+) \* (?P<steps>\d+) \* (?P<world>\d+)']
confidence: high
cause:
  - >-
    `train_batch_size` is {total}, but DeepSpeed sees a world size of {world if world == 1 else None}, so micro batch
    {micro} x gradient accumulation {steps} gives {micro * steps}. The config was written for more GPUs, and the run was
    started without a launcher, or mismatched transformers, accelerate and DeepSpeed versions did not set up the process
    group.
  - >-
    `train_batch_size` is {total}, but it must equal micro batch {micro} x gradient accumulation {steps} x world size
    {world} = {micro * steps * world}. The config was written for another number of GPUs, or the launcher started
    fewer processes than intended.
  - >-
    DeepSpeed needs `train_batch_size` to equal the micro batch size x gradient accumulation steps x number of GPUs,
    and the config does not give that.
fixes:
  - summary:
      - Set `train_batch_size` to {micro * steps * world}, or to "auto" under the Hugging Face Trainer.
      - >-
        Give only `train_micro_batch_size_per_gpu` and `gradient_accumulation_steps`, and let DeepSpeed work out the
        total.
    set: {key: train_batch_size, to: "{micro * steps * world}", was: "{total}"}
  - summary: >-
      If you meant to use more than one GPU, launch the run with `deepspeed` or `torchrun`. If you did, upgrade
      transformers, accelerate and DeepSpeed together.
    when: world == 1
    kind: environment
references:
  - https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/runtime/config.py
examples:
  - says: "to 16"
    log: |
      AssertionError: Check batch related parameters. train_batch_size is not equal to micro_batch_per_gpu * gradient_acc_step * world_size 64 != 4 * 2 * 2
