"""The stages that follow reading: from a job's logs to its report."""

from collections.abc import Iterator, Mapping

from diagnose.logs.lines import Log
from diagnose.model import Crash, DiagnoseError, Finding, Fix, Report
from diagnose.report.redaction import without_secrets
from diagnose.settings.fixes import Setup, find_fixes
from diagnose.signatures.explaining import Explanation, explain
from diagnose.signatures.index import RuleSet
from diagnose.tracebacks.assembling import find_failures
from diagnose.triage.crashes import find_crashes
from diagnose.triage.last_words import headings, stray_messages
from diagnose.triage.versions import find_versions

_UNMISTAKABLE_LENGTH = 20
"""How much fixed text a rule must match before a line with no exception type counts as an error."""


def report(logs: list[Log], known: RuleSet, setup: Setup) -> Report:
    try:
        return without_secrets(_report(logs, known, setup))
    except TimeoutError as error:
        raise DiagnoseError("this log's text takes too long to search; cut it down to the crash") from error


def _report(logs: list[Log], known: RuleSet, setup: Setup) -> Report:
    versions = find_versions(logs)
    notes: list[str] = []
    findings = []
    for crash, explanation in _explained(logs, known, versions, notes):
        fixes, data_check = find_fixes(crash, explanation, logs, setup, notes)
        findings.append(_finding(crash, explanation, fixes, data_check))
    return Report(tuple(findings), versions, tuple(dict.fromkeys(notes)))


def _explained(
    logs: list[Log], known: RuleSet, versions: Mapping[str, str], notes: list[str]
) -> Iterator[tuple[Crash, Explanation]]:
    parsed = [(log, find_failures(log)) for log in logs]
    crashes = find_crashes(parsed)
    if not crashes and not any(failures for _, failures in parsed):
        yield from _explained_stray(logs, known, versions, notes)
    for crash in crashes:
        headed = ((each, explain(each, known, versions, notes)) for each in headings(crash, logs))
        known_heading = next((pair for pair in headed if pair[1].confidence != "low"), None)
        yield known_heading or (crash, explain(crash, known, versions, notes))


def _explained_stray(
    logs: list[Log], known: RuleSet, versions: Mapping[str, str], notes: list[str]
) -> list[tuple[Crash, Explanation]]:
    """At most one: a message that a rule is sure of, or else one that reads as an error."""
    plausible = []
    for crash, reads_as_an_error in stray_messages(logs):
        explanation = explain(crash, known, versions, notes)
        if explanation.fixed_length >= _UNMISTAKABLE_LENGTH:
            return [(crash, explanation)]
        if reads_as_an_error:
            plausible.append((crash, explanation))
    return plausible[:1]


def _finding(crash: Crash, explanation: Explanation, fixes: tuple[Fix, ...], data_check: str | None) -> Finding:
    return Finding(
        error=crash.error,
        location=crash.location,
        rule=explanation.rule,
        confidence=explanation.confidence,
        title=explanation.title,
        cause=explanation.cause,
        fixes=fixes,
        symptoms=crash.symptoms,
        count=crash.count,
        fingerprint=crash.fingerprint,
        frames=crash.frames,
        phases=crash.phases,
        worker=crash.worker,
        retry=explanation.retry,
        wont_help=explanation.wont_help,
        data_check=data_check,
        references=explanation.references,
        lead_up=crash.lead_up,
        peers=crash.peers,
    )
