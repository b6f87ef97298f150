"""Why a file that is not a PDF cannot be read."""

from compuerta.errors import UnreadableDocumentError
from compuerta.messages import message


def damaged(how: str, **where: int) -> UnreadableDocumentError:
    """`how` is a key of the catalogue's table `damage`."""
    why = message("unreadable.damaged_file", how=message(f"damage.{how}", **where))
    return UnreadableDocumentError("damaged_file", why)


def too_large(how: str, **amounts: int) -> UnreadableDocumentError:
    return UnreadableDocumentError("too_large", message(f"unreadable.{how}", **amounts))


def not_results(kind: str) -> UnreadableDocumentError:
    """`kind` is a key of the catalogue's table `other_document`."""
    why = message("unreadable.not_results", kind=message(f"other_document.{kind}"))
    return UnreadableDocumentError("not_results", why)
