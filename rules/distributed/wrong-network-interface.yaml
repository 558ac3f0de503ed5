title: The ranks are talking over the wrong network interface
match:
  - message: &interface 'no socket interface found|socket(?:StartConnect|PollConnect)\W.{0,120}(?:failed|returned)|Unable to find (?:address|interface) for|connectFullMesh failed|makeDeviceFor(?:Hostname|Interface)\(\)'
  - {message: 'NCCL error|nccl(?:System|Internal)Error', also: {message: *interface}}
  - {message: 'NCCL error|nccl(?:System|Internal)Error', log: *interface}
  - message: 'Cannot assign requested address|Address family not supported by protocol|No route to host'
    stack: 'distributed|horovod|gloo'
    unless: {stack: 'rendezvous|urllib|requests/'}
confidence: medium
cause: >-
  NCCL and Gloo each pick a network interface, and this one does not exist or does not reach the other nodes.
  `NCCL_SOCKET_IFNAME` was copied from another machine, a Docker bridge was chosen, or the host name resolves to
  loopback.
fixes:
  - summary: >-
      Find the interface that joins the nodes with `ip addr`, and set both `NCCL_SOCKET_IFNAME` and
      `GLOO_SOCKET_IFNAME` to it. On one machine, use `lo`.
    kind: environment
  - summary: >-
      Let the nodes reach each other on all ports (in Docker, `--network=host`), and map each host name to its real
      address in /etc/hosts.
    kind: environment
references:
  - https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
examples:
  - log: |
      RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error
  - log: |
      node1:88:88 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found
      Traceback (most recent call last):
        File "train.py", line 34, in main
          dist.barrier()
      RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1191, internal error, NCCL version 2.14.3
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 12, in main
          pg = ProcessGroupGloo(store, rank, size, timeout=timeout)
      RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:184] bind: Address family not supported by protocol
