"""Errors as replies: the one place where an exception becomes a status and plain words."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from compuerta.errors import CompuertaError
from compuerta.platform.handlers import is_transient, logger

Found = TypeVar("Found")


class NotFoundError(CompuertaError):
    pass


class ForbiddenError(CompuertaError):
    pass


class SignedOutError(CompuertaError):
    pass


class OtherOriginError(CompuertaError):
    pass


class ClosedError(CompuertaError):
    """A setting that sign-in depends on is absent or wrong, so nobody is let in."""


class ReadOnlyError(CompuertaError):
    pass


class BadParametersError(CompuertaError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(", ".join(names))
        self.names = names


class Problem(NamedTuple):
    status: int
    key: str  # the words `problem.<key>` and `problem.<key>_help`
    shows_message: bool = False


Problems = Mapping[type[Exception], Problem]

_COMMON: Problems = {
    NotFoundError: Problem(404, "not_found"),
    SignedOutError: Problem(401, "signed_out"),
    ForbiddenError: Problem(403, "forbidden"),
    OtherOriginError: Problem(403, "other_origin"),
    ReadOnlyError: Problem(405, "read_only"),
    BadParametersError: Problem(422, "bad_parameters"),
    ClosedError: Problem(503, "closed"),
    CompuertaError: Problem(400, "not_done", shows_message=True),
}


def existing(found: Found | None) -> Found:
    if found is None:
        raise NotFoundError
    return found


def problem_of(error: Exception, particular: Problems) -> Problem:
    known = {**_COMMON, **particular}
    unforeseen = Problem(503, "busy") if is_transient(error) else Problem(500, "fault")
    problem = next((known[kind] for kind in type(error).__mro__ if kind in known), unforeseen)
    if problem.status >= 500:
        logger.error("page failed", exc_info=error)  # never the event: it holds the session
    return problem
