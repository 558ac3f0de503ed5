title: The LMDB's `map_size` is too {'small for the data' if full else 'large for this machine'}
match:
  - message: '(?P<full>MDB_MAP_FULL|Environment mapsize limit reached)'
  - message: 'not enough space on the disk|磁盘空间不足|Cannot allocate memory|paging file is too small'
    source: 'lmdb\.open\(.*map_size'
confidence: medium
cause:
  - >-
    An LMDB cannot grow past the `map_size` that it was opened with, in bytes, and the data written has reached it
    ({full}). The script's estimate is too low for this data set, or was lowered too far.
  - >-
    `map_size` is the most that the database may hold, and scripts often ask for 1 TB. Windows reserves all of it on the
    disk at once, and elsewhere a limit on virtual memory can refuse it.
fixes:
  - summary: >-
      {'Raise' if full else 'Lower'} `map_size` in `lmdb.open` to about twice the size of the data as it is stored, such
      as `20 * 2**30` for 10 GB. Delete the unfinished database and create it again.
    set: {key: map_size, to: "?", certainty: placeholder}
references: [https://github.com/jnwatson/py-lmdb/blob/master/lmdb/cffi.py]
examples:
  - origin: reproduced
    says: too small
    log: "lmdb.MapFullError: mdb_put: MDB_MAP_FULL: Environment mapsize limit reached"
  - says: Lower `map_size`
    log: |
      Traceback (most recent call last):
        File "make_lmdb.py", line 18, in create
          env = lmdb.open(out_dir, map_size=2**40)
      lmdb.Error: sets/words: There is not enough space on the disk.
