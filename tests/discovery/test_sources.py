import json
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/sources.toml"
URLS = '[a]\nurls = "https://a.example/"\n'


def test_there_are_no_sources_until_a_file_is_installed(compuerta, database_url):
    assert json.loads(compuerta("sources")[1]) == {}
    assert compuerta("sources", EXAMPLE)[0] == 0
    fchmn = json.loads(compuerta("sources")[1])["fchmn"]
    assert (fchmn["hosts"], fchmn["last_check"]) == (["fchmn.cl", "www.fchmn.cl"], None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[a", "not TOML"),
        ('urls = "https://a.example/"', "outside any [source] table"),
        ('["../a"]', "only letters"),
        ('[a]\nurls = ["a.example"]', "beginning with http://"),
        (URLS + URLS.replace("[a]", "[A]"), "names a twice"),
        (URLS + 'hosts = ["*.a.example"]', "each host in full"),
        (URLS + "page = 2", "no setting page"),
        (URLS + "pages = 0", "from 1 to 20"),
        (URLS + 'enabled = "false"', "true or false"),
        (URLS + 'scope = "liga sur"', "not a scope"),
    ],
)
def test_a_mistake_is_named_and_replaces_nothing(compuerta, tmp_path, home, text, cause):
    compuerta("sources", EXAMPLE)
    (tmp_path / "sources.toml").write_text(text)
    status, _, errors = compuerta("sources", tmp_path / "sources.toml")
    assert (status, cause in errors) == (2, True)
    assert (home / "buckets/results/config/sources.toml").read_bytes() == EXAMPLE.read_bytes()
