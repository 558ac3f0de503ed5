title: A method marked `@overrides` is not in its base class
match:
  message: 'No super class method found'
confidence: medium
cause: >-
  The `@overrides` decorator checks on import that the parent class has a method of the same name. The installed version
  of the parent's library has renamed or removed it, as AllenNLP 1.0 did with `Model.decode`, or the name is misspelt.
fixes:
  - summary: Install the version of the parent's library that the project names.
    kind: environment
  - summary: >-
      Or rename the method to the parent's current name (`make_output_human_readable` for AllenNLP's `decode`). Only
      removing the decorator leaves a method that is never called.
references: [https://github.com/mkorpela/overrides/blob/main/overrides/overrides.py]
examples:
  - log: 'TypeError: Tagger.decode: No super class method found'
