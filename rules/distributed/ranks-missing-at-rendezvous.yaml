title: Fewer processes joined the job than `world_size` expects
match:
  - message:
      - 'Timed out initializing process group|Timed out after \d+ seconds waiting for clients'
      - 'Barrier timed out.{0,200}(?:Init|tasks at the barrier)'
  - type: RendezvousTimeoutError
capture: ['(?P<joined>\d+)/(?P<world>\d+) clients joined', 'world_size=(?P<world>\d+), (?:worker_count|num_workers_joined)=(?P<joined>\d+)']
confidence: medium
cause:
  - >-
    Only {joined} of {world} ranks joined before the timeout. The world size (nodes x processes per node) is larger
    than what was started, a node is still queued or cannot reach the master, or a rank crashed first.
  - >-
    Not all ranks joined before the timeout. The world size (nodes x processes per node) is larger than what was
    started, a node is still queued or cannot reach the master, or a rank crashed first.
fixes:
  - summary: >-
      Start the command on every node with the same `--nnodes` and master address and its own `--node_rank`. Under
      Slurm, launch it with `srun`.
    kind: config
  - summary: >-
      If one process is all you meant to run, set the world size (`devices`, `num_nodes`, `--nproc_per_node`) to 1, or
      drop the distributed strategy.
    kind: config
    when: 'joined == 1'
  - summary: >-
      Read the logs of the missing ranks; if they were only slow to start, raise the `timeout` of
      `init_process_group`.
retry: unknown
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/distributed/distributed_c10d.py
examples:
  - says: "Only 1 of 2"
    log: |
      torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 1/2 clients joined.
