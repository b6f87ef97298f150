"""The matcher's opinion of pairs of reports on their own.

The matcher is imported when it is asked: most imports and pages never need NumPy.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from compuerta.persons.registry.loading import Stored
from compuerta.platform.database import Connection

if TYPE_CHECKING:
    from compuerta.persons.matching.explanation import Explanation


class Weigher:
    def __init__(self, connection: Connection) -> None:
        from compuerta.persons.registry.scope import stored_model

        self._model = stored_model(connection)

    def explain(self, pairs: Iterable[tuple[Stored, Stored]]) -> list["Explanation"]:
        from compuerta.persons.matching.explanation import explain

        return explain(self._model, [(one.claim(), other.claim()) for one, other in pairs])

    def chances(self, pairs: Iterable[tuple[Stored, Stored]]) -> list[float]:
        """That each pair is about one person."""
        return [explanation.chances["same"] for explanation in self.explain(pairs)]
