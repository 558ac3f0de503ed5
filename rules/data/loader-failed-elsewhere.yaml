title: The data reader failed, and its own error is not in this log
match:
  - message:
      - 'Blocking queue is killed'
      - 'cannot start another pass of data|consumers? \S* ?exit(?:ed)? abnormally|all consumers exited'
  - message:
      - 'multiprocess reader raises an exception'
      - 'DataLoader reader thread (?:raised an exception|failed)'
      - '\Asample has None'
confidence: medium
cause: >-
  This is only a consequence: a Paddle DataLoader worker crashed while reading or preprocessing a sample, and the real
  error was printed earlier, or to the terminal behind a notebook. Most often that is a wrong image path, a malformed
  label line, or samples of unequal shape; in mid-training, also a full `/dev/shm`.
fixes:
  - summary: >-
      Look above for the first traceback ("Exception in thread"), or run again with `num_workers: 0` (`worker_num: 0`)
      and diagnose the whole log.
    set: {setting: workers, to: 0}
  - summary: >-
      Read each sample in a plain loop, `for i in range(len(dataset)): dataset[i]`, and correct the path or annotation
      that fails. If the shapes differ, pad or resize the samples to the same size, or evaluate with batch size 1.
    kind: data
  - summary: >-
      If every sample loads, give the container more shared memory (`--shm-size`), or set `use_shared_memory: false`.
    kind: environment
data_check: [missing-image, wrong-separator, malformed]
references:
  - https://github.com/PaddlePaddle/PaddleOCR/pull/2983
  - https://github.com/PaddlePaddle/Paddle/blob/develop/python/paddle/io/dataloader/dataloader_iter.py
examples:
  - log: |
      SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.
  - log: |
      ValueError: multiprocess reader raises an exception
