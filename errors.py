"""Errors that users meet. Each is one line that names its cause and remedy, and carries an exit status."""


class GridkeyError(Exception):
    """Base of every error that gridkey raises on purpose."""

    exit_status = 1


class UsageError(GridkeyError):
    """An option or argument makes no sense."""

    exit_status = 2


class InputError(GridkeyError):
    """A file is missing, damaged, too large or of a kind that gridkey does not read."""

    exit_status = 3


class PasswordError(InputError):
    """A PDF needs a password, or another one."""


class MissingProgramError(GridkeyError):
    """A program that this input needs is not installed."""

    exit_status = 4
