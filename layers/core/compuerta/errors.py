"""Errors whose message is written for the person who will read it."""


class CompuertaError(Exception):
    """Something could not be done. The command line prints the message and exits with 1."""


class UsageError(CompuertaError):
    """The request itself is wrong. The command line exits with 2."""


class UnreadableDocumentError(CompuertaError):
    """A document cannot be read, and trying again will not help."""

    def __init__(self, issue_key: str, message: str) -> None:
        super().__init__(issue_key, message)
        self.issue_key = issue_key
        self.message = message

    def __str__(self) -> str:
        return self.message
