"""What matching is told about a report."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

OLDEST = 125


class Claim(NamedTuple):
    """Text is empty, and an age is None, where the report does not say."""

    full_name: str
    given_name: str = ""
    family_name: str = ""
    age: tuple[int, int] | None = None  # the lowest and the highest; equal if exact
    birth_date: str = ""  # only a whole date, as 1990-01-31
    sex: str = ""
    place: str = ""  # normalised; a known place follows those that contain it: `/caracas/altamira`
    phone: str = ""  # normalised
    dated: datetime | None = None
    has_news: bool = False  # found, injured or dead
    alternate_names: str = ""
    address: str = ""  # the place as it was written, which may name a building or a street
    description: str = ""
    identity_number: str = ""  # normalised


class Claims(NamedTuple):
    """The fields of many claims, in the same order."""

    full_name: Sequence[str] = ()
    given_name: Sequence[str] = ()
    family_name: Sequence[str] = ()
    age: Sequence[tuple[int, int] | None] = ()
    birth_date: Sequence[str] = ()
    sex: Sequence[str] = ()
    place: Sequence[str] = ()
    phone: Sequence[str] = ()
    dated: Sequence[datetime | None] = ()
    has_news: Sequence[bool] = ()
    alternate_names: Sequence[str] = ()
    address: Sequence[str] = ()
    description: Sequence[str] = ()
    identity_number: Sequence[str] = ()

    @classmethod
    def of(cls, claims: Sequence[Claim]) -> "Claims":
        return cls(*zip(*claims, strict=True))
