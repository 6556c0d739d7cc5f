"""How a command ends."""

EXIT_VALID = 0
EXIT_ERRORS = 1
EXIT_UNCHECKED = 2
EXIT_INTERRUPTED = 130


class UsageError(Exception):
    """The command cannot run as asked. Its message is printed, and the exit code is 2."""


def os_reason(error: OSError) -> str:
    """The cause alone, without the error number and the path."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def with_hint(message: str, hint: str | None) -> str:
    return f"{message}; {hint}" if hint else message


def bug_report(error: Exception) -> str:
    return (
        f"a bug in cfngate ({type(error).__name__}: {error}); "
        "set CFNGATE_DEBUG=1 for a traceback to report"
    )
