"""Fold repeats of an error together, and rank a run's errors by how near each is to the cause."""

from msgspec import Struct

from diagnose.triage.incidents import Force, Incident
from diagnose.triage.likeness import gist, is_same
from diagnose.triage.roles import Role
from diagnose.triage.runs import Run

MAX_GROUPS = 200
"""Distinct errors in one run; of more, the later ones that are not fatal are dropped."""


class Group(Struct):
    """One error, each time that one run printed it."""

    best: Incident
    """The fullest telling, and of those the first."""
    run: Run
    """The run, and so the file, that `best` is from."""
    incidents: list[Incident]
    followers: list["Group"] = []
    earlier: list[Incident] = []
    """The same error in earlier runs, or earlier pastes."""

    def add(self, incident: Incident, run: Run) -> None:
        self.incidents.append(incident)
        if fullness(incident) < fullness(self.best):
            self.best, self.run = incident, run


def roots(runs: list[Run]) -> list[Group]:
    """Return the distinct causes in one run's files, the first with everything that merely followed."""

    def standing(group: Group) -> tuple[int, int, int]:
        role, force = group.best.role, min(incident.force for incident in group.incidents)
        if force is Force.AT_EXIT:
            return Role.HARMLESS, force, 0
        # A thread's exception comes before what it does to the main thread, so only their order tells.
        if force is Force.THREAD or role is not Role.CAUSE:
            force = Force.FATAL
        # Between files there is no order, and a death explains a timeout more often than the reverse.
        return role.tier, force, role if len(runs) > 1 else 0

    groups = _fold(runs)
    root, *rest = sorted(groups, key=standing)
    if earlier := _silent_abort(root, rest) or _what_came_first(root, groups):
        root, rest = earlier, [group for group in (root, *rest) if group is not earlier]
    distinct = [root]
    for group in rest:
        other = group.best
        is_a_crash = other.role is Role.CAUSE and not other.is_event and other.force <= Force.BARE
        follows_a_native_error = root.best.is_event and not other.writer and other.start > root.best.start
        (distinct if is_a_crash and not follows_a_native_error else root.followers).append(group)
    return distinct


def _silent_abort(root: Group, rest: list[Group]) -> Group | None:
    """A rank that aborted without losing a peer itself is the peer that the others lost."""
    if root.best.role is not Role.LOST or root.best.error.rank is None:
        return None
    speakers = {one.error.rank for group in (root, *rest) if group.best.role is Role.LOST for one in group.incidents}
    aborted = (group for group in rest if group.best.role is Role.ABORTED)
    return next((group for group in aborted if group.best.error.rank not in {None, *speakers}), None)


def _what_came_first(root: Group, groups: list[Group]) -> Group | None:
    """A stop from outside explains the deaths after it. A job that hangs after a death runs into its time limit."""
    fatal = (one for one in root.run.incidents if one.force <= Force.THREAD and one.role is not Role.LAUNCHER)
    first = next(fatal, root.best)
    if first.start >= root.best.start:
        return None
    hung = root.best.error.type == "JobCancelled" and first.role < Role.STOPPED
    stopped = first.role is Role.STOPPED and root.best.role > Role.AFTERMATH
    if not (hung or stopped):
        return None
    return next((group for group in groups if any(one is first for one in group.incidents)), None)


def fullness(incident: Incident) -> tuple[int, ...]:
    """Orders the tellings of one error, the fullest first."""
    placed = any(frame.origin == "user" for frame in incident.frames)
    has_words = any(map(str.isalnum, incident.error.message))
    lacks = (incident.role is Role.LAUNCHER, not has_words, not placed, not incident.frames)
    return *lacks, max(incident.force, Force.CAUGHT)


def _fold(runs: list[Run]) -> list[Group]:
    groups: list[Group] = []
    known: dict[object, Group] = {}
    for run in runs:
        for incident in run.incidents:
            key = (incident.error.type, gist(incident.error.message), incident.frames[-3:])
            twin = known.get(key) or next((group for group in groups if is_same(group.incidents[0], incident)), None)
            if twin:
                twin.add(incident, run)
                known[key] = twin
            elif len(groups) < MAX_GROUPS * (2 if incident.force is Force.FATAL else 1):
                groups.append(Group(incident, run, [incident]))
    return groups
