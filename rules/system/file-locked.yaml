title: "{'The file system does not support locks' if lockless else 'Another process has the file open'}"
match:
  - message: '(?P<lockless>No locks available|FileSystem does not appear to support flock)'
  - message: '(?P<lockless>Function not implemented): \S+\.lock\b'
  - {message: '(?P<lockless>Function not implemented|Operation not supported)', source: 'flock|lockf'}
  - message: 'Text file busy|being used by another process|WinError 32\b|另一个程序正在使用此文件|unable to lock file|with a user-mapped section open|database is locked|unable to truncate a file which is already open|Failed to rename: .{0,400}(?:Access is denied|Input/output error)'
confidence: medium
cause:
  - >-
    Locking a file failed with "{lockless}". Caches and HDF5 files are locked while in use, and many network and cluster
    disks (NFS, Lustre) are mounted without support for that.
  - >-
    The file is locked by another process, or is still open in this one, as when a loaded safetensors file is
    memory-mapped and then overwritten. Typical holders are another run or rank, TensorBoard, a virus scanner, or a
    syncing folder such as OneDrive.
fixes:
  - summary: Put the cache and output folders (`HF_HOME`, `TRITON_CACHE_DIR`) on a local disk.
    kind: environment
    when: lockless
  - summary: >-
      Close the file before it is replaced, stop other programs that use it, and give each run its own output folder,
      outside any synced one.
    when: not lockless
    kind: environment
  - summary: For HDF5 files on a network disk, set `HDF5_USE_FILE_LOCKING=FALSE`, and write from one rank only.
    when: "'unable to' in error_message.lower()"
    kind: environment
retry: may-succeed
references:
  - https://docs.python.org/3/library/os.html
  - https://github.com/d8ahazard/sd_dreambooth_extension/issues/1301
examples:
  - says: "local disk"
    log: |
      OSError: [Errno 37] No locks available
  - log: |
      PermissionError: [WinError 32] The process cannot access the file because it is being used by another process: 'runs\\last.ckpt'
  - log: |
      OSError: The requested operation cannot be performed on a file with a user-mapped section open. (os error 1224)
  - log: |
      OSError: [Errno 38] Function not implemented: 'cache/train.lock'
