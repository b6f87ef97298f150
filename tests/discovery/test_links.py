from pathlib import PurePosixPath
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compuerta.results.drivers.discovery.addresses import year_in
from compuerta.results.drivers.discovery.links import document_links
from compuerta.results.drivers.discovery.local_paths import Layout, place

PAGE = "https://a.example/resultados/"
LAYOUT = Layout(PurePosixPath("pdf"), PurePosixPath("csv"))


def test_every_way_of_showing_a_pdf_is_found_once():
    page = """
        <A HREF=" copa año.PDF#page=2 ">a</A> <a href="copa%20a%c3%b1o.PDF">again</a>
        <iframe src="/visor?url=https%3A%2F%2Fb.example%2Fb.pdf"></iframe>
        <object data="//a.example/c.pdf?v=1&amp;x=2"></object> <a href=/bajar.php?f=d.pdf>d</a>
        <a href="file:///e.pdf"></a> <a href="javascript:f.pdf"></a> <a href="http://[/g.pdf"></a>
        <a href="noticia.html"></a> <a></a> <!-- <a href="old.pdf"></a> -->
    """
    assert document_links(page.encode(), PAGE) == [
        f"{PAGE}copa%20a%C3%B1o.PDF",
        "https://b.example/b.pdf",
        "https://a.example/c.pdf?v=1&x=2",
        "https://a.example/bajar.php?f=d.pdf",
    ]


@pytest.mark.parametrize(
    ("page", "charset"),
    [
        ('<a href="ñ.pdf">'.encode("latin-1"), "ISO-8859-1"),
        ('<meta charset="windows-1252"><a href="ñ.pdf">'.encode("cp1252"), None),
        ('<a href="ñ.pdf">'.encode(), "no-such-charset"),
        (("<div>" * 5000 + '<a href="ñ.pdf">').encode(), None),
        ('<base href="/resultados/x/"><a href="../ñ.pdf">'.encode(), None),
    ],
    ids=range(5),
)
def test_a_page_is_read_as_a_browser_would(page, charset):
    assert document_links(page, PAGE, charset) == [f"{PAGE}%C3%B1.pdf"]


@pytest.mark.parametrize(
    ("path", "year"),
    [("uploads/2025/01/copa-2024.pdf", 2025), ("copa_2024.pdf", 2024), ("id-120245.pdf", None)],
)
def test_the_year_is_the_folders_or_else_the_names(path, year):
    assert year_in(f"http://a.example:2020/{path}") == year


@given(st.lists(st.text(max_size=300) | st.sampled_from(["../../x", "..\\x", "X", "x", "x-2"])))
def test_every_address_gets_a_file_of_its_own_inside_its_folder(names):
    urls = [f"{PAGE}{number}/{quote(name, safe='')}.pdf" for number, name in enumerate(names)]
    paths = [PurePosixPath(entry.pdf) for entry in place(urls, LAYOUT)]
    assert len(set(paths)) == len(urls)
    assert all(
        path.parents[1] == LAYOUT.pdf_dir and len(path.name.encode()) < 255 for path in paths
    )


@given(st.binary() | st.text().map(lambda text: f'<a href="{text}.pdf">'.encode()))
def test_any_page_gives_only_web_addresses(page):
    assert all(link.startswith(("http://", "https://")) for link in document_links(page, PAGE))
