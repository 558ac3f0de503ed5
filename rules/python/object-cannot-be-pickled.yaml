title:
  - '`{local}` cannot be pickled for a worker process or a checkpoint'
  - An object cannot be pickled for a worker process or a checkpoint
match:
  message:
    - '(?:can''t|cannot) (?:pickle|get local object)'
    - 'objects cannot be pickled'
    - 'cannot serialize ''(?P<handle>_io\.\w+)'' object'
capture:
  - '\A(?:.{0,60}(?:local object ''|<function (?=\S{0,80}<l))(?P<local>[\w.<>]+))?'
  - '\A(?:.{0,60}pickle ''?(?P<lock>_thread\.\w+))?'
  - '\A(?:.{0,60}pickle ''?(?P<handle>_io\.\w+|Environment|Transaction|cv2\.VideoCapture|sqlite3\.\w+)|(?P<handle>h5py) objects)?'
  - '\A(?:.{0,60}pickle ''?(?!local\b)(?P<kind>[\w.]+)''? object)?'
confidence: medium
cause:
  - >-
    Pickle stores functions and classes by name, so it cannot store `{local}`, which is a lambda or is defined inside a function.
    On Windows and macOS, and with DDP's spawn, multiprocessing pickles the data set, transforms and model for each DataLoader
    worker or process. Saving a whole model pickles it too.
  - >-
    The object holds a thread lock (`{lock}`), which cannot be pickled. Loggers, summary writers, profilers and queues all
    contain one. It is pickled when it is sent to another process (spawned DDP, DataLoader workers on Windows and macOS, a
    multiprocessing pool), deep-copied, or saved in a checkpoint or its hyperparameters.
  - >-
    The object holds an open file or database handle (`{handle}`), which cannot be pickled. On Windows and macOS, and on Linux
    from Python 3.14, multiprocessing spawns its processes and DataLoader workers, so the data set and all that it holds must be
    pickled.
  - >-
    On Windows and macOS, and on Linux from Python 3.14, multiprocessing spawns the DataLoader workers, so the data set
    and its transforms must be pickled. Saving or deep-copying a whole model pickles it too. {'The `' + kind + '` object in it
    cannot be pickled.' if kind else 'Lambdas, local functions, generators, locks and open handles cannot be pickled.'}
fixes:
  - summary: 'Load data in the main process: `num_workers=0`.'
    when: user_source is None or 'save' not in user_source
    set: {setting: workers, to: 0}
  - summary: >-
      Open the file inside each worker, lazily in `__getitem__`, and keep only its path in `__init__`.
    when: handle
  - summary: >-
      Remove the logger, writer or lock from the object and its hyperparameters, or drop it in `__getstate__`. Pass only plain
      data to a process and create the rest inside the worker. Launch DDP with `torchrun` or `strategy="ddp"`, not by spawning.
    when: lock
  - summary: >-
      Replace lambdas and nested functions with top-level functions or classes, and bind their arguments with
      `functools.partial`.{'' if local else ' Create other such objects inside the worker, or store them as plain lists
      and names.'}
    when: not (handle or lock)
  - summary: When saving, store `model.state_dict()` instead of the object. If a library made it, upgrade that library.
references:
  - https://github.com/python/cpython/blob/3.11/Lib/pickle.py
  - https://github.com/h5py/h5py/blob/HEAD/h5py/_hl/base.py
examples:
  - log: |
      AttributeError: Can't pickle local object 'build_loader.<locals>.<lambda>'
  - log: |
      TypeError: cannot pickle 'Environment' object
  - says: "thread lock"
    origin: reproduced
    log: |
      TypeError: cannot pickle '_thread.lock' object
  - says: "The `generator` object"
    origin: reproduced
    log: |
      TypeError: cannot pickle 'generator' object
  - says: "open file"
    log: |
      TypeError: cannot serialize '_io.BufferedReader' object
