class Error(Exception):
    """The base of this package's exceptions."""

    # Details stay in `args`, so that an exception can be pickled and sent between processes.
    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""


class InputError(Error, ValueError):
    """An argument or a file is wrong, ambiguous or past a limit."""


class ParseError(InputError):
    """A text is wrong or ambiguous. `line` and `column` count from 1, and `setting` names an
    argument that could settle it, if there is one."""

    def __init__(self, message: str, line: int, column: int, reason: str, setting: str) -> None:
        super().__init__(message, line, column, reason, setting)
        self.line = line
        self.column = column
        self.reason = reason
        self.setting = setting


class GaveUp(Error):
    """No answer: the time limit came, or the hard part of a puzzle is too large to search."""


class SystemFailure(Error):
    """A full disk, a lost device, or a result that failed its check."""
