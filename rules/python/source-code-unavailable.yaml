title: A compiler needs a function's source code, and cannot find it
match:
  message:
    - '\Acould not get source code'
    - '\Asource code not available'
    - '\Acould not find class definition'
    - 'TorchScript requires source access'
confidence: medium
cause: >-
  TorchScript, Triton, AutoGraph and `to_static` read a function's source with `inspect`. There is none in a program
  frozen by PyInstaller or Cython, which ships no .py files, or for code typed into a console or run by `exec`. Some
  versions of torchvision and other libraries script functions as they are imported. Nor do built-in types such as
  `deque` have any source, so a scripted model cannot use them.
fixes:
  - summary: >-
      In a frozen program, ship the .py files of the package in the traceback (PyInstaller's `module_collection_mode`
      of `"pyz+py"`), or turn TorchScript off with `PYTORCH_JIT=0`.
    kind: environment
  - summary: Otherwise define the function or class in a .py file, and import it from there.
  - summary: If it fails on an import, upgrade or downgrade that library to a version that compiles nothing on import.
    kind: environment
references: [https://github.com/pytorch/pytorch/blob/main/torch/_sources.py]
examples:
  - {log: 'OSError: could not get source code'}
  - origin: reproduced
    log: "OSError: Can't get source for <function <lambda> at 0x7f00>. TorchScript requires source access in order to carry out compilation, make sure original .py files are available."
