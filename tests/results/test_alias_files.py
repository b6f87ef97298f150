import pytest

from tests.fictional import fictional_report


@pytest.fixture
def import_aliases(compuerta, tmp_path):
    def run(rows, *flags, header="alias_name,canonical_name"):
        (tmp_path / "club_alias.csv").write_text("\n".join([header, *rows.split()]))
        status, output, errors = compuerta("clubs", "import", tmp_path / "club_alias.csv", *flags)
        return status, output + errors

    return run


def aliases(steward):
    return dict(steward.rows("SELECT alias_name, final_name FROM core.club_alias"))


def test_every_problem_is_named_at_once(steward, import_aliases):
    status, said = import_aliases("A,B B,A C,D C,E C,F G,H H,I I,G J, K,L")
    assert status == 1
    assert [said.count(kind) for kind in ("cycle", "conflict", "two names")] == [2, 1, 1]
    assert [line for line in range(2, 12) if f"line {line})" not in said] == [11]
    assert "--replace" not in said
    assert aliases(steward) == {}


def test_an_updated_file_becomes_the_whole_truth(steward, import_aliases):
    report = fictional_report()
    for swim in report.swims:
        swim.club = swim.club.split()[0]
    steward.publish(report)
    ids = steward.rows("SELECT name, id FROM core.club ORDER BY name")
    import_aliases("Toninas,Delfines Club,Náutico")
    assert steward.count("club") == 3

    status, said = import_aliases("Delfines,Toninas")
    assert (status, "--replace" in said) == (1, True)
    status, said = import_aliases("Delfines,Toninas", "--replace")
    assert (status, "removed Club → Náutico" in said) == (0, True)
    assert aliases(steward) == {"Delfines": "Toninas"}
    assert steward.rows("SELECT name, id FROM core.club ORDER BY name") == ids


def test_an_empty_file_replaces_nothing(steward, import_aliases):
    import_aliases("A;B", header="Alias;Nombre canónico")
    assert import_aliases("", "--replace")[0] == 2
    assert aliases(steward) == {"A": "B"}
