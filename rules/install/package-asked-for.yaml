title: A package that the code needs is missing or too old
match:
  - type: 'ImportError|ModuleNotFoundError|PackageNotFoundError|DistributionNotFound|DependencyError'
    message:
      - '(?:pip3?|conda) install'
      - '(?:please|must|to) install'
      - 'not (?:installed|available)'
      - 'requires? '
    unless: &versioned {message: '[<>]=? ?\d|latest version|\d or (?:higher|later)|source install|minimum version|quantization requires|No module named|cannot import name'}
  - message: '^.{0,200}?(?:pip install [\w''"-]|(?:is|are) not installed|(?:do|does) not have \w+ installed|XLA not installed|please install \w)'
    unless: *versioned
capture:
  - 'pip3? install (?:-U |--upgrade )?[''"]?(?P<package>[a-z][\w-]*\w(?:\[[\w,-]+\])?)(?![\w+:/-])'
  - '\b(?:requires?|install) [`''"]?(?!(?:the|a|an|it|them|this|that|with|from|via|using|by|either|one|you|to|at|and|or|latest|pip|conda|version|python)\b)(?P<package>[a-z][\w-]*\w)[`''"]?(?=[.,]? |\.?$)'
confidence: medium
cause: The code checked for an optional dependency{', ' + package if package else ''} and could not use it. It is not installed in the active environment, is an older version than needed, or fails when imported.
fixes:
  - summary: >-
      Confirm the package's name in the project's docs or requirements. Then install or upgrade {package or 'it'} with
      `python -m pip install -U`, using the Python that runs the training, and restart the kernel.
    kind: environment
  - summary: If it is installed, import it alone to see the real error, or turn off the option that needs it.
    kind: config
references: [https://github.com/huggingface/transformers/blob/main/src/transformers/utils/import_utils.py]
examples:
  - says: deepspeed
    log: "ImportError: DeepSpeed is not available => install it using `pip3 install deepspeed` or build it from source"
near_misses:
  - log: |
      ImportError: You must install pydot (`pip install pydot`) for `plot_model` to work.
