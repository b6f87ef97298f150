"""A race: a distance and a stroke, in one course."""

import re
from typing import NamedTuple

from compuerta.results.model.canon import USUAL_LEGS, Course, Stroke

RACE_PATTERN = f"([1-9][0-9]{{0,4}})-({'|'.join(Stroke)})-({'|'.join(Course)})(?:-([0-9]{{1,2}}))?"
_ORDER = {value: position for position, value in enumerate([*Course, *Stroke])}


class Race(NamedTuple):
    course: str
    stroke: str
    distance: int | None
    legs: int | None = None  # of a relay

    @classmethod
    def named(cls, key: str) -> "Race | None":
        if not (found := re.fullmatch(RACE_PATTERN, key)):
            return None
        distance, stroke, course, legs = found.groups()
        usual = USUAL_LEGS if stroke.endswith("_relay") else None
        return cls(course, stroke, int(distance), int(legs) if legs else usual)

    @property
    def key(self) -> str:
        """Its name in an address: `50-freestyle-lcm`, or `400-freestyle_relay-scm-8` for 8x50."""
        legs = "" if self.legs in (None, USUAL_LEGS) else f"-{self.legs}"
        return f"{self.distance or ''}-{self.stroke}-{self.course}{legs}"

    @property
    def is_relay(self) -> bool:
        return self.stroke.endswith("_relay")

    @property
    def lead_off(self) -> "Race | None":
        """What a relay's first swimmer swims."""
        if not (self.legs and self.distance):
            return None
        stroke = self.stroke.removesuffix("_relay").replace("medley", Stroke.BACKSTROKE)
        return Race(self.course, stroke, self.distance // self.legs)

    @property
    def order(self) -> tuple[int, ...]:
        """As lists of races have them: by course, then stroke, then distance."""
        return _ORDER[self.course], _ORDER[self.stroke], self.distance or 0, self.legs or 0
