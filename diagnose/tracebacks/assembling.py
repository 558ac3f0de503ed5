"""The package's entry point: put the dialects' tokens together into failures."""

from msgspec.structs import replace

from diagnose.logs.lines import Log
from diagnose.model import Error
from diagnose.tracebacks.failure import CUT_OFF, Failure, Form, Link
from diagnose.tracebacks.messages import is_wrapper, quoted_error, read_message, unwrap, without_repr_quotes
from diagnose.tracebacks.selecting import select_tokens
from diagnose.tracebacks.stacks import Stack
from diagnose.tracebacks.tokens import ERRORS, EVENTS, GAP, REACH, Kind, Page, Token


def find_failures(log: Log) -> list[Failure]:
    """Return each writer's failures in order, writer after writer."""
    page = Page(log.lines)
    tokens = select_tokens(page)
    assembler = _Assembler(page, log)
    for token, limit in zip(tokens, [*(token.start for token in tokens[1:]), len(page.text)], strict=True):
        assembler.take(token, limit)
    assembler.close_stack()
    return assembler.failures


class _Assembler:
    """A token's `limit` is where the next one starts."""

    def __init__(self, page: Page, log: Log) -> None:
        self.failures: list[Failure] = []
        self._page, self._log = page, log
        self._stack: Stack | None = None
        self._link: Link | None = None
        """How the next failure hangs on the last."""
        self._last_error: Token | None = None
        """The token of the last failure, if the current writer printed it."""
        self._first_gap = next((line.position for line in log.lines if line.after_gap), len(log.lines))

    def take(self, token: Token, limit: int) -> None:
        stack = self._stack
        if token.kind is Kind.FRAME:
            self._add_frame(token, limit)
        elif token.kind in ERRORS:
            self._add_exception(token, limit)
        elif token.kind in EVENTS:
            self._add_event(token, limit)
        # Ranks that share a terminal print their headers in a row.
        elif not (token.kind is Kind.HEADER and stack and stack.last.kind is Kind.HEADER):
            self.close_stack(at_gap=token.name == GAP)
            self._start_section(token, limit)

    def close_stack(self, at_gap: bool = False) -> None:
        """End a stack that no exception line follows."""
        stack, self._stack = self._stack, None
        if stack is None:
            return
        kind = stack.opening.kind
        if kind is Kind.SITE and self._last_error:
            self._attach_site(stack)
        elif not at_gap and kind in (Kind.HEADER, Kind.FRAME) and stack.frames:
            quoted = quoted_error(stack.frames[-1].source)
            # IPython's header names the exception.
            name, message = quoted or ((stack.opening.name if kind is Kind.HEADER else "") or CUT_OFF, "")
            if kind is Kind.HEADER or len(stack.frames) > 2:
                self._emit(replace(stack.last, name=name), message, "traceback", stack)
            elif quoted:  # a stray frame or two is too little to outweigh training that goes on
                self._emit(replace(stack.last, name=name), message, "bare", stack)

    def _start_section(self, token: Token, limit: int) -> None:
        if token.kind is Kind.BREAK:
            self._link = self._last_error = None
        elif token.kind is Kind.CHAIN:
            self._link = "chained" if self._last_error else None
        elif token.kind is Kind.SUMMARY:
            outer = self.failures[-1].error if self._last_error and self._last_error.kind in ERRORS else None
            wrapper = outer if outer and (not outer.message or is_wrapper(outer.type, outer.message)) else None
            self._link = "inside" if wrapper else None
            if message := read_message(self._page, token.end, limit):
                self._emit(replace(token, name=wrapper.type if wrapper else "EnforceNotMet"), message, "bare")
        else:
            self._open_stack(token, limit)

    def _open_stack(self, token: Token, limit: int) -> Stack:
        self._stack = Stack(token, token, limit)
        if self._stack.precedes_its_error:
            self._note_nesting(token)
        return self._stack

    def _add_frame(self, token: Token, limit: int) -> None:
        stack = self._stack
        if stack and not stack.precedes_its_error and stack.frames and token.start - stack.last.end > REACH:
            self.close_stack()
        (self._stack or self._open_stack(token, limit)).add(token, self._page.text, limit)

    def _add_exception(self, token: Token, limit: int) -> None:
        # With the log's start cut off, a site stack belongs to the error that TensorFlow repeats after it.
        stack = self._stack
        if stack and not stack.precedes_its_error and (self._last_error or stack.opening.kind is Kind.BYSTANDER):
            self.close_stack()
        stack, self._stack = self._stack, None
        if not stack:
            self._note_nesting(token)
        within_a_line = self._page.before(token.start).strip(" \t`*\"'")
        message = "" if token.wordless else read_message(self._page, token.end, limit)
        if self._page.text[token.end - 1] == "(":
            message = without_repr_quotes(message)
        self._emit(token, message, "traceback" if stack else "mention" if within_a_line else "bare", stack)

    def _add_event(self, token: Token, limit: int) -> None:
        link, self._link = self._link, None
        # Another process's line can land in the middle of a stack, which then goes on.
        interrupts = self._stack and self._stack.precedes_its_error
        if not interrupts:
            self.close_stack()
        if self._link == "inside":  # the event is the message that a site stack led up to
            token = replace(token, name=self.failures[-1].error.type)
        message = token.message.partition("```")[0]
        rest = self._page.text[token.start : min(limit, token.start + 4 * REACH)].partition(token.message)[2]
        if rest.lstrip().startswith(("[[", "[Hint")) or (message.endswith(":") and rest.startswith("\n ")):
            message += "\n" + read_message(self._page, self._page.text.index(rest, token.start) + 1, limit)
        self._emit(token, message.strip(), "event" if token.kind is Kind.EVENT else "logged-event")
        if interrupts and link:
            # Put it before the chain that it interrupted.
            start = max((index for index, failure in enumerate(self.failures[:-1]) if not failure.link), default=0)
            self.failures.insert(start, self.failures.pop())
            self._link = link

    def _note_nesting(self, token: Token) -> None:
        """Link what starts at `token` to the error before it, if it stands inside that error's message."""
        last = self._last_error
        if self._link or not last or token.start - last.end > REACH:
            return
        between = self._page.text[last.start if last.kind in EVENTS else last.end : token.start]
        is_the_message = last.kind in ERRORS and not between.strip(" '\"")
        # A wrapper may quote the inner error once before that error's own traceback.
        quoted = self.failures[-1].link == "inside" and not self.failures[-1].frames and between.count("\n") <= 1
        if is_the_message or (quoted and token.kind is Kind.HEADER) or is_wrapper(last.name, between.strip()):
            self._link = "inside"

    def _attach_site(self, stack: Stack) -> None:
        failure = self.failures[-1]
        error = failure.error
        if stack.opening.name == "then-message":
            start = stack.message_start(self._page.text)
            if message := read_message(self._page, start, stack.limit):
                type_name, message = unwrap(error.type, message)
                line = self._page.line_at(start).number
                error = replace(error, type=type_name, message=f"{message}\n{error.message}".strip(), log_line=line)
                self._last_error = Token(start, start, Kind.ERROR, error.type)
            else:
                self._link = "inside"
                # If the paste ends here, the node's name is all that it tells.
                error = replace(error, message=f"{error.message}\n{stack.opening.message}".strip())
        if stack.frames and not failure.has_site:
            form: Form = "event" if failure.form == "event" else "traceback"
            failure = replace(failure, frames=failure.frames + stack.outermost_first(), form=form, has_site=True)
        self.failures[-1] = replace(failure, error=error)

    def _emit(self, token: Token, message: str, form: Form, stack: Stack | None = None) -> None:
        page = self._page
        line = page.line_at(token.start)
        opening = stack.opening if stack else token
        index = page.index_at(opening.start)
        first, lead = page.lines[index], page.before(opening.start)
        # A logger's own message stands on the line before the stack, or wraps over two.
        above = page.lines[max(0, index - (2 if lead.strip() else 1)) : index] if stack and not first.level else []
        type_name, message = unwrap(token.name, message)
        rank = next((rank for rank in (token.rank, line.rank, self._log.rank) if rank is not None), None)
        failure = Failure(
            error=Error(type_name, message, line.number, rank, token.host or line.host, self._log.file),
            form=form,
            frames=stack.outermost_first() if stack else (),
            link=self._link,
            start=first.position,
            end=line.position,
            writer=line.writer,
            whole=opening.kind is Kind.HEADER,
            after_gap=opening.kind is not Kind.HEADER and first.position >= self._first_gap,
            announcement="\n".join([*(announcer.text[-400:] for announcer in above), lead]),
            level=next((announcer.level for announcer in (first, *reversed(above)) if announcer.level), ""),
        )
        self.failures.append(failure)
        self._link, self._last_error = None, token
