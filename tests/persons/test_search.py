import pytest

from compuerta.errors import UsageError
from compuerta.persons.registry.search import search
from tests.persons.registry import report

NAMES = {
    "Eulalia Inés Quebrada Montiel": "Catia La Mar",
    "Evaristo Quebrada": "Altamira",
    "Zenobio da Valladar": "Río Inventado",
    "山田 太郎": None,
}
EULALIA, EVARISTO, ZENOBIO, TARO = NAMES


@pytest.fixture
def found(registry):
    registry.add("a", *(report(name, name, None, place) for name, place in NAMES.items()))
    return lambda *query: [person["full_name"] for person in search(registry.db, *query)]


def test_search_forgives_accents_order_and_spelling(found):
    expected = {
        "QUEBRADA ines": [EULALIA],
        "quebrada": [EVARISTO, EULALIA],
        "senobio bayadar": [ZENOBIO],
        "Eulaila Montil": [EULALIA],
        "evar": [EVARISTO],
        "Evaristo José Quebrada Ruiz": [EVARISTO],
        "quebrada en catia": [EULALIA],
        "山田": [TARO],
        "Casimiro Quebrada": [],
        "' | !:* \\ \0": [],
    }
    assert {query: found(query) for query in expected} == expected


def test_a_place_narrows_a_search_and_includes_those_within_it(found):
    assert found("quebrada", "Caracas") == [EVARISTO]
    assert found("quebrada", "Vargas") == [EULALIA]
    assert found("", "rio inbentado") == [ZENOBIO]
    assert found("quebrada", "Maracay") == []


def test_a_search_has_a_limit(found):
    with pytest.raises(UsageError, match="at most 10 words"):
        found("ab " * 11)
