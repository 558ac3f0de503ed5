title: Python cannot find the module `{module}`
match:
  message:
    - 'No module named ''?(?P<module>(?P<top>\w+)(?:\.\w+)*)'
    - 'Error while finding module specification for ''(?P<module>(?P<top>\w+)[\w.]*)'
capture:
  - 'No module named ''?(?:\w+\.)*(?P<compiled>\w+_(?:cuda|cpp|ext|cy|fast)|cython_\w+)(?![\w.])'
  - 'No module named ''?(?P<local>utils?|models?|tools|data|dataset|configs?|core|libs?|src|common|scripts|layers|modules?|networks?|train\w*|library)\b'
confidence: medium
cause:
  - >-
    By its name, `{compiled}` is a compiled C++, CUDA or Cython extension. It was never built in this environment, its
    build failed, or it was built for another Python version. Otherwise it is built, but its folder is not on the import path.
  - >-
    `{local and module}` is almost certainly one of the project's own modules, and its folder is not on the import path
    (`sys.path`). The script was started from another working directory, or before the project was installed, or a
    package of the same name hides it. The file may also be missing from the repository.
  - >-
    `{module}` is not installed in the active environment, and is not on the import path. Either it is a missing
    dependency (or another version of one), or it is one of the project's own modules and the script was started from
    another working directory, or before the project was installed or built. The file may also be missing from the repository.
fixes:
  - summary: >-
      Find the `setup.py` that names `{compiled}`, and in its folder run `pip install --no-build-isolation .` or `python
      setup.py build_ext --inplace`. If it belongs to an installed package, reinstall that for your Python, framework and CUDA versions.
    kind: environment
  - summary: For a dependency, run `python -m pip install -r requirements.txt`, or install `{top}` under the package name that the project's docs give, with the Python that runs the training.
    kind: environment
    when: not local and not compiled
  - summary: For the project's own code, run from the repository root with `PYTHONPATH=.`, or install it with `pip install -e .`. `git submodule update --init` fetches folders that are empty.
    kind: environment
  - summary: >-
      If `{top}` itself imports, the installed version has no `{module}`: upgrade or downgrade {top} to the release that
      the code was written for (for a cloned repository, pull its latest code), or update the import.
    kind: environment
    when: module != top and not local
  - summary: If no such file is in the repository, pull its latest code, or remove the import if nothing uses it.
references: [https://github.com/python/cpython/blob/3.11/Lib/importlib/_bootstrap.py]
examples:
  - says: build_ext
    log: "ModuleNotFoundError: No module named 'ops.voxel_pool_cuda'"
  - says: compiled
    log: "ModuleNotFoundError: No module named 'fairseq.data.token_block_utils_fast'"
  - says: install `shapenet_tools`
    log: "ModuleNotFoundError: No module named 'shapenet_tools'"
  - log: "ImportError: No module named lib.roi_data"
near_misses:
  - log: |
      ModuleNotFoundError: No module named 'models.resnet'; 'models' is not a package
