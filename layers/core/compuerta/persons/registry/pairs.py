"""The matcher's opinion of two reports on their own."""

from compuerta.persons.matching.explanation import Explanation, explain
from compuerta.persons.matching.linking import fit_and_link
from compuerta.persons.registry.loading import Stored
from compuerta.persons.registry.scope import stored_model
from compuerta.platform.database import Connection


class Weigher:
    def __init__(self, connection: Connection) -> None:
        self._model = stored_model(connection)

    def explain(self, one: Stored, other: Stored) -> Explanation:
        claims = [one.claim(), other.claim()]
        model = self._model or fit_and_link(claims).model
        return explain(model, *map(model.profile, claims))

    def chance(self, one: Stored, other: Stored) -> float:
        """That they are about one person."""
        return self.explain(one, other).chances["same"]
