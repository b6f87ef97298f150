"""What matching is told about a report."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(slots=True)
class Claim:
    """Text is empty, and an age is None, where the report does not say."""

    full_name: str
    given_name: str = ""
    family_name: str = ""
    age: tuple[int, int] | None = None  # the lowest and the highest; equal if exact
    birth_date: str = ""  # only a whole date
    sex: str = ""
    place: str = ""  # normalised; a known place follows those that contain it: `caracas/altamira`
    phone: str = ""  # normalised
    dated: datetime | None = None
    has_news: bool = False  # found, injured or dead
