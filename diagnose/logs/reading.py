"""The package's entry point: any source to its logs' clean lines."""

from collections.abc import Callable
from contextlib import suppress

from diagnose.logs.cleaning import clean_lines
from diagnose.logs.lines import Log
from diagnose.logs.scanning import Scan, Scanner, scan
from diagnose.logs.sources import OpenLog, Progress, Source, open_logs, rank_in_path
from diagnose.model import DiagnoseError


def read_logs(
    source: Source, progress: Progress | None = None, meanwhile: Callable[[], object] = lambda: None
) -> list[Log]:
    """`meanwhile` is called before any waiting for a log, and after any workers have started on it."""
    logs = []
    for opened in open_logs(source, progress):
        excerpts, repeats = _scanned(opened, meanwhile)
        logs.append(Log(opened.name, clean_lines(excerpts), rank_in_path(opened.name), repeats))
    if not any(line.text.strip() for log in logs for line in log.lines):
        raise DiagnoseError(
            f"{logs[0].file}: the file is empty" if len(logs) == 1 and logs[0].file else "the input is empty"
        )
    return logs


def _scanned(log: OpenLog, meanwhile: Callable[[], object]) -> Scan:
    if log.plain:
        scanner = Scanner()
        # A stream serves where the file cannot be mapped or has shrunk, and where this process cannot fork.
        with suppress(OSError), scanner.searcher.in_file(log.plain) as blocks:
            meanwhile()
            return scanner.run(blocks)
    meanwhile()
    return scan(log.blocks)
