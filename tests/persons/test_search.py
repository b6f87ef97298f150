import pytest
from playwright.sync_api import expect

from compuerta.cli.commands.persons.serve import application
from compuerta.errors import UsageError
from compuerta.local.web_server import serving
from compuerta.persons.registry import review
from compuerta.persons.registry.search import search
from tests.persons.registry import report, strangers
from tests.web import chromium as browsing

NAMES = {
    "Eulalia Inés Quebrada Montiel": "Catia La Mar",
    "Evaristo Quebrada": "Altamira",
    "Zenobio da Valladar": "Río Inventado",
    "山田 太郎": None,
}
EULALIA, EVARISTO, ZENOBIO, TARO = NAMES
# Several of one family, and namesakes, so that each query has somebody wrong to prefer.
TEJARS = {
    "josé": ("José Gregorio Tejar Montiel", 34, "Catia La Mar"),
    "ángel": ("José Ángel Tejar Ruiz", 61, "Edificio Miramar, Macuto"),
    "pedro": ("Pedro Tejar Montiel", 30, "Maracay"),
    "maríajosé": ("Mariajosé Dasilva", 8, "Macuto"),
    "anaís": ("Ana Isabel de Abreu Tejar", 45, "Los Corales"),
    "chucho": ("Chucho Valladar", 52, "Naiguatá"),
    "mario": ("Mario Valladar", 9, "Naiguatá"),
    "maría": ("María Valladar Niño", 9, "Naiguatá"),
}


def searcher(registry, show):
    return lambda *query: [show(person) for person in search(registry.db, *query)]


@pytest.fixture
def found(registry):
    registry.add("a", *(report(name, name, None, place) for name, place in NAMES.items()))
    return searcher(registry, lambda person: person["full_name"])


def test_search_forgives_accents_order_and_spelling(found):
    expected = {
        "QUEBRADA ines": [EULALIA],
        "quebrada": [EVARISTO, EULALIA],
        "senobio bayadar": [ZENOBIO],
        "Eulaila Montil": [EULALIA],
        "Eulalia Qeubrda": [EULALIA],
        "evar": [EVARISTO],
        "Evaristo José Quebrada Ruiz": [EVARISTO],
        "山田": [TARO],
        "Casimiro Tejar": [],
        "' | !:* \\ \0": [],
        "34": [],
        "e": [],
    }
    assert {query: found(query) for query in expected} == expected


def test_a_place_ranks_and_never_hides(found):
    assert found("quebrada", "Caracas") == [EVARISTO, EULALIA]
    assert found("quebrada", "Vargas") == found("quebrada en catia") == [EULALIA, EVARISTO]
    assert found("quebrada", "Maracay") == [EVARISTO, EULALIA]
    assert found("", "rio inbentado") == found("inventado") == [ZENOBIO]


def test_what_a_relative_types_ranks_the_right_person_first(registry):
    registry.add(
        "a",
        *(report(name, *fields) for name, fields in TEJARS.items()),
        report("catire", "Evaristo Tejar", 70, description="Alto. Le dicen el Catire."),
        report("negra", "Eulalia Tejar", 66, alternate_names="La Negra"),
    )
    expected = {
        ("P. Tejar",): "pedro",
        ("José G. Tejar",): "josé",
        ("José A Tejar",): "ángel",
        ("Sr. Pedro Tejar",): "pedro",
        ("la señora Ana de Abreu",): "anaís",
        ("José Tejar 60 años",): "ángel",
        ("jose tejar, 35",): "josé",
        ("José Gregorio Tejar Quebrada",): "josé",
        ("Pedro Quebrada Montiel",): "pedro",
        ("Goyo Tejar",): "josé",
        ("Pepe Tejar Ruiz",): "ángel",
        ("Pedrito Tejar",): "pedro",
        ("Jesús Valladar",): "chucho",
        ("el Catire Tejar",): "catire",
        ("negra tejar",): "negra",
        ("josegregorio tejar",): "josé",
        ("joseangeltejarruiz",): "ángel",
        ("María José da Silva",): "maríajosé",
        ("silva",): "maríajosé",
        ("Anaisabel Deabreu",): "anaís",
        ("José Tejar", "miramar"): "ángel",
        ("José Tejar", "catia"): "josé",
        ("tejar", "corales"): "anaís",
        ("tejar", "marac"): "pedro",
        ("José Tejar Macuto",): "ángel",
        ("maria valladar",): "maría",
        ("niño Mario Valladar",): "mario",
        ("valladar niño",): "maría",
    }
    ids = {registry.person_with(name)["person_record_id"]: name for name in {*expected.values()}}
    found = searcher(registry, lambda person: ids.get(person["person_record_id"]))
    assert {query: next(iter(found(*query)), None) for query in expected} == expected


@pytest.mark.parametrize("query", ["Evaristo Luis Tejar Ruiz", "Evaristo Tejar Ruiz Maracay"])
def test_one_extra_word_does_not_hide_a_living_man_behind_his_dead_namesake(registry, query):
    registry.add(
        "a",
        report("dead", "Evaristo Luis Tejar Ruiz", 71, "Maracay", "deceased"),
        report("living", "Evaristo Tejar Montiel", 30, "Macuto", "found"),
    )
    found = searcher(registry, lambda person: (person["status"], person["near"]))
    assert found(query) == found(query, "Maracay") == [("deceased", False), ("found", True)]


def test_with_no_good_match_the_near_ones_are_shown(found, registry):
    near = searcher(registry, lambda person: (person["full_name"], person["near"]))
    assert near("Casimiro Quebrada") == [(EVARISTO, True), (EULALIA, True)]


def test_an_age_a_place_or_an_initial_finds_one_among_more_namesakes_than_are_ranked(registry):
    crowd = [
        person | {"full_name": f"Ana Tejar {person['full_name'].split()[0]}", "age": 20}
        for person in strangers(700)
    ]
    registry.add("a", *crowd, report("her", "Ana Xiomara Tejar Valladar", 64, "Yumare"))
    found = searcher(registry, lambda person: person["age"])
    for query in (["Ana Tejar 65"], ["Ana Tejar", "Yumare"], ["Ana X. Tejar"]):
        assert found(*query)[0] == "64"


def test_a_search_has_a_limit(found):
    with pytest.raises(UsageError, match="at most 10 words"):
        found("ab " * 11)


def test_a_relative_sees_a_possible_match_until_a_reviewer_answers(registry, database_url):
    registry.add("familia", report("1", "Casimiro Tejar"))
    registry.add("hospital", report("2", "Casimiro Tejar Ruiz", 52, status="injured"))
    with serving(application(database_url, "ana")) as url, browsing.chromium() as browser:
        page = browser.new_context(locale="es-VE", viewport=browsing.PHONE).new_page()
        page.goto(f"{url}/?q=Sr.+Anacleto+Tejar")
        expect(page.get_by_role("status")).to_contain_text("se le parecen")
        page.get_by_label("Nombre o apellidos").fill("casimiro tejar")
        page.get_by_role("button", name="Buscar").click()
        first = page.get_by_role("article").first
        expect(first).to_contain_text("Posible coincidencia")
        expect(first).not_to_contain_text("Con heridas")
        assert browsing.accessibility_faults(page) == []
        first.get_by_role("link", name="Casimiro Tejar Ruiz").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Con heridas")
        expect(page.get_by_role("main")).to_contain_text("Posible coincidencia")
        verdict = review.Verdict("different", list(map(registry.number, "12")))
        review.decide(registry.db, verdict, "ana")
        page.reload()
        expect(page.get_by_role("main")).not_to_contain_text("Posible coincidencia")
