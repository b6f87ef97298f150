"""Errors that are meant for a person. Their words are in `compuerta.messages`."""

from compuerta.messages import Message, in_english


class CompuertaError(Exception):
    """Something could not be done. The command line prints the message and exits with 1."""

    @property
    def message(self) -> Message | str:
        return self.args[-1] if self.args else ""

    def __str__(self) -> str:
        return in_english(self.message)


class UsageError(CompuertaError):
    """The request itself is wrong. The command line exits with 2."""


class UnreadableDocumentError(CompuertaError):
    """A document cannot be read, and trying again will not help."""

    def __init__(self, issue_key: str, message: Message | str) -> None:
        super().__init__(issue_key, message)
        self.issue_key = issue_key
