"""How a command ends."""

EXIT_VALID = 0
EXIT_ERRORS = 1
EXIT_UNCHECKED = 2


class UsageError(Exception):
    """The command cannot run as asked. Its message is printed, and the exit code is 2."""
