"""The reports' blocking keys, by which a cycle finds the candidates of those that changed.

They are packed arrays, since an index with a row for each key takes longer to write than the rest
of matching. A key that a report has lost only makes it a candidate in vain, until the next refit.
"""

from collections.abc import Sequence

import numpy as np

from compuerta.persons.matching.blocking import Keys
from compuerta.persons.matching.columns import Column, distinct, spread
from compuerta.platform.database import Connection

_PACKED = "<u4"


def forget_keys(connection: Connection) -> None:
    connection.execute("DELETE FROM localize.match_keys")


def add_keys(connection: Connection, report_ids: Sequence[int], keys: Keys) -> None:
    holders = np.array(report_ids, np.uint64)[keys.report]
    both = np.sort(_packed(keys.key, keys.leads).astype(np.uint64) << 32 | holders)
    query = "INSERT INTO localize.match_keys VALUES (%b, %b)"
    connection.execute(query, [column.astype(_PACKED).tobytes() for column in (both >> 32, both)])


def reports_that_meet(connection: Connection, keys: Keys) -> list[int]:
    leading = keys.key[keys.leads]
    wanted = distinct(np.append(_packed(keys.key, True), _packed(leading, False)))
    found: set[int] = set()
    for row in connection.execute("SELECT keys, holders FROM localize.match_keys", binary=True):
        stored, holders = (np.frombuffer(column, _PACKED) for column in row)
        first = np.searchsorted(stored, wanted)
        key, nth = spread(np.searchsorted(stored, wanted, "right") - first)
        found.update(holders[first[key] + nth].tolist())
    return list(found)


def _packed(key: Column, leads: Column | bool) -> Column:
    packed: Column = (key * 2 + leads).astype(_PACKED)
    return packed
