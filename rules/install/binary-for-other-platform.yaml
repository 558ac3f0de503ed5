title: A compiled package was built for another processor or Python
match:
  message:
    - 'incompatible architecture \(have'
    - 'wrong ELF class'
    - 'invalid ELF header'
    - 'Python version mismatch: module was compiled for Python'
    - 'Exec format error'
    - 'is not a supported wheel on this platform'
    - 'compiled to use AVX instructions'
    - 'dynamic module does not define (?:module export|init) function'
confidence: medium
cause: >-
  The binary is incompatible with this Python. It was built for another CPU architecture, operating system or Python
  version, as with x86 packages on Apple silicon or a copied environment.
fixes:
  - summary: Make a fresh environment with a native 64-bit Python, and reinstall or rebuild the package there with `pip install --no-cache-dir`.
    kind: environment
references: [https://packaging.python.org/en/latest/specifications/platform-compatibility-tags/]
examples:
  - log: |
      OSError: [Errno 8] Exec format error: './tools/evaluate'
  - log: "ImportError: dlopen(_ext.so, 0x0002): tried: '_ext.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
