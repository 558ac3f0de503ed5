title: '`{holder}` is None'
match:
  # Each source pattern leaves only one name on the line that can be the None.
  - message: 'NoneType'' object (?:is not subscriptable|does not support item assignment)'
    source: '\A[^\[\n]*?(?<![\w.)])(?P<holder>[a-z_][\w.]*)\[[^\[\n]*\Z'
    unless: &library {when: "raised_in not in (None, 'user')"}
  - message: 'NoneType'' object is not iterable'
    source: '\Afor [\w, ()]+ in (?:enumerate\()?(?P<holder>[a-z_][\w.]*)\)?:\s*\Z'
    unless: *library
  - message: 'NoneType'' object has no attribute ''(?P<attribute>\w+)'
    source: '\A(?:[^=(\n]+= ?|return |if )?(?P<holder>(?:self\.)?(?!self\b)[a-z_]\w*)\.(?P<used>\w+)'
    unless:
      - *library
      - when: used != attribute
      # Strings, dictionaries and tensors have more specific answers.
      - message: 'attribute ''(?:split|startswith|endswith|lower|upper|strip|replace|format|encode|items|keys|values|get|update|pop|size|shape|to|cuda|cpu|detach|data|view|reshape|device|dtype|contiguous|float|long|mean|sum|item|backward|unsqueeze|squeeze|dim|clone|numpy|permute|transpose|requires_grad|zero_|from_pretrained)'''
confidence: low
cause: >-
  `{holder}` is None in `{failing_line}`. Either it is an argument or config option that was not set, or the function that it
  comes from returned None: it has no `return` for this case, or found no data because a file is missing or in the wrong
  format. In published code it is often a bug on a path that your options take, or the code was written for another
  {likely_library or 'library'} version.
fixes:
  - summary: >-
      If it is an argument or option, set `{holder.split('.')[-1]}` as the project's example scripts do. If a function makes it,
      add the missing `return`; if it is read from a file, correct the path, or convert the data to the format that the loader
      expects.
  - summary: >-
      Update the project (`git pull`), where this may be fixed, and upgrade or downgrade {likely_library or 'the library
      involved'} to the version in the project's requirements file.
    kind: environment
  - summary: If None is legitimate here, guard the line with `if {holder} is not None:`.
references:
  - https://docs.python.org/3/library/exceptions.html#TypeError
examples:
  - says: "set `milestones`"
    log: |
      Traceback (most recent call last):
        File "schedule.py", line 14, in first_drop
          return self.milestones[0]
      TypeError: 'NoneType' object is not subscriptable
  - says: "`self.sampler` is None"
    log: |
      Traceback (most recent call last):
        File "augment.py", line 40, in paste
          extra = self.sampler.draw(count)
      AttributeError: 'NoneType' object has no attribute 'draw'
near_misses:
  - log: |
      Traceback (most recent call last):
        File "schedule.py", line 14, in first_drop
          return rates[stages[0]]
      TypeError: 'NoneType' object is not subscriptable
