"""Time `diagnose` against `grep` and an empty Python: `python benchmarks/speed.py [--gigabytes 1] [WORD...]`.

Run it with the Python of an environment that has the wheel installed. Linux and macOS.
"""

import argparse
import multiprocessing
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import diagnose

CORPUS = Path(__file__).parent.parent / "corpus"
DIAGNOSE = shlex.quote(str(Path(sys.executable).with_name("diagnose")))
CRASH = (CORPUS / "runs" / "lab-torch-checkpoint-head.log").read_text().partition("Traceback")
CRASH = CRASH[1] + CRASH[2]
MB = 1_000_000


def steps(rng, count, metric="acc"):
    return "".join(
        f"2027-01-02 10:{n // 60 % 60:02}:{n % 60:02},{rng.randrange(1000):03} - train - INFO - "
        f"Epoch [{n // 900}][{n}] lr: 1.0e-04, eta: 3:20:11, "
        f"loss: {rng.random():.4f}, {metric}: {rng.random():.4f}, grad_norm: {rng.random():.3f}\n"
        for n in range(count)
    )


def write(path, piece, size, crash_at=1.0):
    copies = max(1, size // len(piece.encode()))
    with path.open("w", newline="") as file:
        for copy in range(copies + 1):
            if copy == int(copies * crash_at):
                file.write("\n" + CRASH)
            file.write(piece if copy < copies else "")


def middle_of(log):
    lines = log.read_bytes().decode(errors="replace").split("\n")
    return "\n".join(lines[len(lines) // 4 : len(lines) * 3 // 4]) + "\n"


def handled(rng, number):
    return (
        f"2027-01-02 10:00:00,120 - data - ERROR - could not read sample {number}\n"
        "Traceback (most recent call last):\n"
        '  File "/home/user/project/data.py", line 27, in __getitem__\n    image = Image.open(path).convert("RGB")\n'
        '  File "/home/user/venv/lib/python3.11/site-packages/PIL/Image.py", line 3536, in open\n'
        "    raise UnidentifiedImageError(msg)\n"
        f"PIL.UnidentifiedImageError: cannot identify image file '{rng.randbytes(8).hex()}.jpg'\n{steps(rng, 2)}"
    )


def ranks(count):
    """Every rank's traceback, interleaved line by line. One has the cause, and the rest lose their peer."""
    frames = "".join(
        f'  File "/home/user/venv/lib/site-packages/torch/nn/layer{depth}.py", line {100 + depth}, in forward\n'
        "    return forward_call(*args, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"
        for depth in range(60)
    )
    start = 'Traceback (most recent call last):\n  File "train.py", line 9, in <module>\n    main()\n' + frames
    lost = f"{start}RuntimeError: [pair.cc:547] Connection closed by peer [192.0.2.7]:57000".split("\n")
    cause = f"{start}RuntimeError: Error(s) in loading state_dict for Net:".split("\n")
    return "".join(
        f"[rank{r}]: {(cause if r == 517 else lost)[row]}\n" for row in range(len(lost)) for r in range(count)
    )


def run(command):
    """Return the seconds, the peak megabytes of the largest process, and the output."""
    start = time.perf_counter()
    process = subprocess.Popen(
        command if "|" in command else shlex.split(command), shell="|" in command, stdout=subprocess.PIPE
    )
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / (MB if sys.platform == "darwin" else 1000), output


def compare(baseline, command, repeats):
    """Return each one's median seconds, then the command's memory and output. They take turns, to share any noise."""
    theirs, ours = zip(*((run(baseline), run(command)) for _ in range(repeats)), strict=True)
    return *(statistics.median(seconds for seconds, _, _ in runs) for runs in (theirs, ours)), *ours[-1][1:]


def against_grep(name, path, pipe=False):
    def reading(program):
        return f"cat {path} | {program}" if pipe else f"{program} {path}"

    grep, seconds, memory, output = compare(reading("grep -c -F Traceback"), reading(f"{DIAGNOSE} --format json"), 11)
    assert b"loading state_dict" in output.partition(b'"location"')[0], f"{name}: wrong root"
    size = path.stat().st_size / MB
    print(
        f"{name:38} {size:6.0f} MB {seconds:6.2f} s {size / seconds:6.0f} MB/s "
        f"{seconds / grep:6.2f}x grep ({grep:.2f} s) {memory:4.0f} MB peak"
    )


def small(folder, rng):
    path = folder / "small.log"
    path.write_text(steps(rng, 75) + CRASH)
    for form in ("json", "terminal"):
        command = f"{DIAGNOSE} --project {folder} --format {form} {path}"
        empty, seconds, _, _ = compare(f"{sys.executable} -c pass", command, 31)
        print(
            f"10 KB, whole process, {form:16} {seconds * 1000:6.0f} ms "
            f"{seconds / empty:5.1f}x an empty Python ({empty * 1000:.0f} ms)"
        )


def warm(folder):
    seconds = []
    for log in sorted(folder.rglob("*.log")):
        data = log.read_bytes()
        diagnose.analyze(data)
        start = time.perf_counter()
        diagnose.analyze(data)
        seconds.append(time.perf_counter() - start)
    print(
        f"analyze(), warm, {len(seconds)} logs: "
        f"median {statistics.median(seconds) * 1000:.1f} ms, slowest {max(seconds) * 1000:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the rows whose name holds one of these")
    parser.add_argument("--gigabytes", type=float, default=1)
    parser.add_argument("--logs", type=Path, default=CORPUS, help="the logs for the warm row")
    parser.add_argument("--like", type=Path, nargs="*", default=[], help="real logs, to repeat as further large rows")
    arguments = parser.parse_args()
    rng, size = random.Random(1), int(arguments.gigabytes * 1000 * MB)
    bar = "".join(f"\r 41%|████      | {n}/9000 [03:10<04:31,  2.17it/s, loss={rng.random():.3f}]" for n in range(9000))
    rows = {
        "large, crash at the end": lambda path: write(path, steps(rng, 9000), size),
        "large, crash in the middle": lambda path: write(path, steps(rng, 9000), size, 0.5),
        "large, through a pipe": lambda path: write(path, steps(rng, 9000), size, 0.5),
        '"error" in every metric line': lambda path: write(path, steps(rng, 9000, "top1_error"), size // 4),
        '"Error" in every metric line': lambda path: write(path, steps(rng, 9000, "MeanSquaredError"), size // 4),
        "one endless \\r line": lambda path: write(path, bar, size // 4),
        "1,024 ranks, a traceback each": lambda path: path.write_text(ranks(1024)),
        "100,000 handled tracebacks": lambda path: write(path, "".join(handled(rng, n) for n in range(100_000)), 1),
    }
    for log in arguments.like:
        rows[f"like {log.name[:33]}"] = lambda path, log=log: write(path, middle_of(log), size)

    def wanted(name):
        return not arguments.words or any(word in name for word in arguments.words)

    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if wanted("small"):
            small(folder, rng)
        for name in filter(wanted, rows):
            # In another process, since a child's peak memory starts at its parent's.
            writer = multiprocessing.get_context("fork").Process(target=rows[name], args=[folder / "job.log"])
            writer.start()
            writer.join()
            os.sync()  # or the write-back competes for a core
            against_grep(name, folder / "job.log", pipe="pipe" in name)
        if wanted("warm"):
            warm(arguments.logs)


if __name__ == "__main__":
    main()
