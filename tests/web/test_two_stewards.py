"""Two signed-in stewards and a reader, on the application as AWS runs it."""

import pytest

from compuerta.platform import aws
from compuerta.web import sessions
from compuerta.web.access import User
from compuerta.web.results.site import aws_application
from tests.fictional import fictional_report
from tests.web.forms import row_page, submit, typed
from tests.web.visitor import Visitor

SAVE = "Guardar y revisar de nuevo"


@pytest.fixture(scope="module")
def secret(running):
    return aws.secrets_manager().create_secret(Name="session", SecretString="k" * 64)["ARN"]


@pytest.fixture
def signed_in(desk, secret, monkeypatch):
    monkeypatch.setenv("COMPUERTA_SESSION_SECRET", secret)
    application = aws_application()

    def visitor(name, is_reviewer=True):
        cookie = sessions.session_cookie(User(name, is_reviewer=is_reviewer))
        return Visitor(application, cookie=str(cookie).partition(";")[0])

    return visitor


def test_the_second_to_save_a_row_sees_the_first_change_and_keeps_what_they_typed(desk, signed_in):
    report = fictional_report()
    path, swim = desk.drop(report), report.swims[0]
    page, (ana, beto) = row_page(desk, path, swim), map(signed_in, ("ana", "beto"))
    submit(desk, page, SAVE, ana, **typed(name="Otra, Ana", seed="41,00"))

    refused = submit(desk, page, SAVE, beto, **typed("Llamé al club", seed="42,00"))
    shown = dict(refused.html.xpath("//main//form")[0].form_values())
    saved = submit(desk, refused, SAVE, beto)

    assert (refused.status, saved.status) == (409, 303)
    assert "ana · Corregido" in refused.text
    assert "Ahora dice 41,00" in refused.text
    assert (shown["set.name"], shown["set.seed"]) == ("Otra, Ana", "42,00")
    now = desk.reading(path).swims[0]
    assert (now.name, now.seed_ms) == ("Otra, Ana", 42_000)
    last = "SELECT (corrected_by, reason, arguments)::text FROM core.correction ORDER BY id DESC"
    assert desk.value(last) == '(beto,"Llamé al club","{""seed"": ""42,00""}")'


def test_a_row_that_the_other_discarded_is_explained_and_leads_somewhere(desk, signed_in):
    report = fictional_report()
    path, (ana, beto) = desk.drop(report), map(signed_in, ("ana", "beto"))
    page = row_page(desk, path, report.swims[0])
    handle = page.html.xpath("//input[@name='target']/@value")[0]
    submit(desk, page, "Descartar", ana, **typed())

    refused = submit(desk, page, SAVE, beto, **typed(seed="42,00"))
    back = beto.get(beto.get(f"{path}/rows/{handle}").headers["Location"])

    assert "Alguien quitó esta fila" in refused.text
    assert "Descartado" in back.text


def test_a_reader_sees_what_waits_and_can_change_none_of_it(desk, signed_in):
    desk.load()
    path = desk.drop(fictional_report("Gala", seed=2, people=2))
    sha256, reader = desk.document(path).sha256, signed_in("luis", is_reviewer=False)
    pages = ["/queue", f"/queue/{sha256}", f"{path}/people", "/people/search?q=a", "/scopes"]

    answers = [reader.get(page) for page in pages]
    approval = submit(desk, desk.visitor.get("/queue"), "Aprobar los marcados", reader)

    assert {answer.status for answer in answers} == {200}
    assert [b.text for a in answers for b in a.html.xpath("//main//form[@method]//button")] == []
    assert (approval.status, desk.document(path).state) == (403, "validated")
