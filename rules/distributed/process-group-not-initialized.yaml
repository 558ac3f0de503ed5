title: Distributed code runs, but the process group is not initialized
match:
  message:
    - 'Default process group (?:has not been|is not) initialized'
    - 'The global group is not initialized|should be used after .?(?:paddle\.distributed\.)?init_parallel_env|Horovod has not been initialized|(?P<own>DeepSpeed) backend not set, please initialize'
    - 'Fleet. object has no attribute ._(?:user_defined_strategy|hcg|role_maker)'
    - 'ParallelContext must be initialized before'
confidence: medium
cause:
  - >-
    {own} has its own communication backend, and it was not initialized: `torch.distributed.init_process_group` alone
    does not set it up. The script was probably written for an older version, or was started without a launcher.
  - >-
    Something called the distributed API before `init_process_group`. Usually the script was started on a single GPU
    without a launcher, while it still uses SyncBatchNorm (SyncBN), a DistributedSampler, `get_rank()` or `barrier()`.
fixes:
  - summary: >-
      Call `deepspeed.init_distributed()` at start-up, or install the DeepSpeed version that the project pins.
    when: own
  - summary: >-
      Start it with the distributed launcher, even for one GPU: `torchrun --nproc_per_node=1 SCRIPT`.
    kind: environment
  - summary: >-
      Guard the call with `if dist.is_available() and dist.is_initialized():`, and use BN and a plain sampler in a
      single process.
  - summary: >-
      If it is distributed, call `dist.init_process_group()` (`init_parallel_env()` or `fleet.init()` in Paddle) before building the
      model and loaders.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/distributed/distributed_c10d.py
examples:
  - says: 'init_distributed'
    log: |
      AssertionError: DeepSpeed backend not set, please initialize it using init_process_group()
  - origin: reproduced
    log: |
      ValueError: Default process group has not been initialized, please make sure to call init_process_group.
near_misses:
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/torch/nn/modules/batchnorm.py", line 31, in forward
          size = dist.get_world_size(group)
      RuntimeError: Default process group is not initialized
