title: The machine ran out of RAM
match:
  - message:
      - 'DefaultCPUAllocator: (?:can.t allocate|not enough) memory|not enough memory: you tried to allocate|std::bad_alloc|\Abad allocation'
      - 'Fail to alloc memory of|OOM when allocating.*by allocator (?:mkl)?cpu|Insufficient memory\) Failed to allocate|(?:malloc|realloc) of size \d+ failed'
      - 'Cannot allocate memory(?! in static TLS)|Unable to allocate [\d.]+ \w+ for an array|memory allocation of \d+ bytes failed'
  - type: '_?(?:Array|Arrow)?MemoryError|(?:std::)?bad_alloc'
    unless: {message: 'GPU|CUDA'}
  - message: 'posix_memalign\(.{0,60}== 0\. 12 vs 0'
capture: ['tried to allocate (?P<size>\d+) bytes', 'alloc memory of (?P<size>\d+) size']
confidence: medium
cause:
  - >-
    An allocation of {round(gib(size), 2)} GiB failed in host memory (RAM), not on the GPU. The batch or input size is
    too large for the machine, or the data set is loaded whole, with a copy in each data-loader worker.
  - >-
    An allocation failed because the machine is out of memory (host RAM, not the GPU). Usually the data set is loaded
    or cached whole, with a copy in each data-loader worker, or the batch or input size is too large.
fixes:
  - summary: Lower the batch size or the image size.
    set: [{setting: batch_size, to: "{max(1, current // 2)}"}, {setting: grad_accumulation, to: "{current * 2}"}]
  - summary: >-
      Load samples lazily in batches (a generator, `Dataset` or `np.memmap`) instead of caching them all, and use
      fewer data-loader workers.
    set: {setting: workers, to: "{current // 2}"}
  - summary: >-
      Close other programs, add swap (the page file on Windows), or use a machine with more RAM and 64-bit Python.
    kind: environment
references:
  - https://docs.python.org/3/library/exceptions.html
  - https://github.com/pytorch/pytorch/blob/v1.13.1/c10/core/impl/alloc_cpu.cpp
examples:
  - says: "12 GiB"
    log: |
      RuntimeError: [enforce fail at alloc_cpu.cpp:127] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 12884901888 bytes. Error code 12 (Cannot allocate memory)
  - log: |
      Traceback (most recent call last):
        File "train.py", line 38, in load
          rows = file.read()
      MemoryError
  - log: |
      terminate called after throwing an instance of 'std::bad_alloc'
        what():  std::bad_alloc
  - log: |
      RuntimeError: [enforce fail at CPUAllocator.cpp:56] posix_memalign(&data, gAlignment, nbytes) == 0. 12 vs 0
near_misses:
  - log: |
      Traceback (most recent call last):
        File "pool.py", line 31, in start
          child = os.fork()
      OSError: [Errno 12] Cannot allocate memory
