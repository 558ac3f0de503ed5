"""Time extreme logs at two sizes under a 1 GB memory cap: `python benchmarks/extremes.py`. Linux."""

import resource
import tempfile
from pathlib import Path

from speed import CRASH, DIAGNOSE, MB, run

HEADER = 'Traceback (most recent call last):\n  File "train.py", line 1, in <module>\n'
CASES = {
    "one line, MB": (200, lambda size: ["x" * MB] * size + [CRASH]),
    "frames": (
        100_000,
        lambda size: [HEADER, *(f'  File "n.py", line {n}, in f\n' for n in range(size)), "KeyError: 1"],
    ),
    "repeats": (20_000, lambda size: [CRASH] * size),
    "unlike errors": (200_000, lambda size: [f"{HEADER}KeyError: '{n * 7919:x}'\n" for n in range(size)]),
}

resource.setrlimit(resource.RLIMIT_AS, (1000 * MB, 1000 * MB))
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "job.log")
    for name, (full, pieces) in CASES.items():
        for size in (full // 10, full):
            with path.open("w") as file:
                file.writelines(pieces(size))
            seconds, memory, output = sorted(run(f"{DIAGNOSE} --format json {path}") for _ in range(3))[1]
            assert b'"error"' in output, name
            print(f"{name:14} {size:8,} {seconds:6.2f} s {memory:4.0f} MB peak")
