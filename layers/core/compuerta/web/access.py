"""Who is asking, and what a page asks of them."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class User:
    name: str  # recorded with their decisions
    is_reviewer: bool = False
    can_sign_out: bool = False


class Access(Enum):
    PUBLIC = auto()
    PUBLISHED = auto()  # public on a site that publishes; otherwise as SIGNED_IN
    SIGNED_IN = auto()
    REVIEWER = auto()

    def admits(self, user: User | None, *, publishes: bool) -> bool:
        if self is Access.PUBLIC or (self is Access.PUBLISHED and publishes):
            return True
        return user is not None and (user.is_reviewer or self is not Access.REVIEWER)
