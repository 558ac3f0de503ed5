title: An in-place operation gives {result}, and its target holds {target}
match:
  - message:
      - 'result type (?!Float)(?P<result>\w+) can''t be cast to the desired output type (?P<target>\w+)'
      - 'Cannot cast ufunc .?\w+.? output from dtype\(.(?P<result>\w+).\) to dtype\(.(?P<target>\w+)'
    unless: {message: 'from dtype\(.float\d+.\) to dtype\(.uint8'}
  - message: 'result type (?P<result>Float) can''t be cast to the desired output type (?P<target>\w+)'
    source: ' [-+*/]= |\.(?:add|sub|mul|div)_\('
    unless: {stack: 'ema|swa|averag|avg|state_dict|buffer|\bfed|\bw\w*\[k|decay'}
confidence: medium
cause: >-
  `+=`, `*=`, `/=` and `&=` write into the existing array, which keeps its dtype, and {target} cannot hold a {result}
  result. {'A bool mask is combined with a uint8 or numeric one: comparisons gave uint8 before PyTorch 1.2, and give bool
  since.' if target == 'Bool' else 'It was created from integers, or its dtype is narrower than that of the other
  operand.'}
fixes:
  - summary: Give both masks the same dtype, with `.bool()` on each, or convert to `.long()` before counting.
    when: target == 'Bool'
  - summary: >-
      Assign a new result, `x = x * y` in place of `x *= y`, or convert `x` first with `.astype(np.float32)` or
      `.float()`. If it must stay an integer, use `//=`.
    when: target != 'Bool'
references: [https://github.com/numpy/numpy/blob/main/numpy/_core/_exceptions.py]
examples:
  - says: "target holds Long"
    log: |
      Traceback (most recent call last):
        File "train.py", line 12, in load
          boxes /= scale
      RuntimeError: result type Float can't be cast to the desired output type Long
  - {origin: reproduced, says: .bool(), log: "RuntimeError: result type Byte can't be cast to the desired output type Bool"}
  - origin: reproduced
    says: x = x * y
    log: "numpy._core._exceptions._UFuncOutputCastingError: Cannot cast ufunc 'add' output from dtype('float64') to dtype('int64') with casting rule 'same_kind'"
