"""Removes a person, from the pages and from the downloads."""

from collections.abc import Callable

from compuerta.persons.exports.publishing import replace_at_once
from compuerta.persons.registry import removal, runs
from compuerta.persons.registry.reconciling import reconcile
from compuerta.platform.store import ObjectStore
from compuerta.web.pages import Pages
from compuerta.web.persons.reviewing.conflicts import refusing_stale_pages
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request

pages = Pages()


@pages.post("/revision/retirar")
@refusing_stale_pages
def remove(open_store: Callable[[], ObjectStore], request: Request) -> Reply:
    form = request.form
    with request.db.transaction():
        persons = [form["persona"], *form.all("duplicate")]
        removal.remove(request.db, persons, form["reason"], request.actor, form["seen"])
        reconcile(request.db, refit="never")
    written = replace_at_once(request.db, open_store(), runs.new_run_id())
    return redirect(address("/revision", done="removed" if written else "withdrawn"))
