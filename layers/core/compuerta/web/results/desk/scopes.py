"""Making a scope, and changing its settings."""

import re
import time
from typing import Any

from compuerta.errors import UsageError
from compuerta.messages import Message, message
from compuerta.platform.cells import decimal
from compuerta.results.lifecycle.recheck import recheck_waiting
from compuerta.results.model.canon import Course
from compuerta.results.model.scopes import SETTINGS, scope_name
from compuerta.results.store import audit
from compuerta.results.store.loads import lock_core
from compuerta.results.store.scopes import change_scope, configured_profiles, stated_settings
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply, address, own_path, redirect
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import Field, as_sent
from compuerta.web.results.desk.opening import known_scopes
from compuerta.web.results.services import Services

_RECHECK_SECONDS = 15  # an approval checks a document again in any case

pages = Pages()


@pages.get("/scopes")
def listing(services: Services, request: Request) -> Reply:
    return _page(services, request)


def _page(services: Services, request: Request, problem: Message | str = "") -> Reply:
    """With a problem, the form that was sent comes back with its field marked."""
    stated, form = stated_settings(services.store), request.form
    forms = {name: _fields(stated.get(name, {})) for name in ["", *known_scopes(services, request)]}
    sent = form["scope"] if form["scope"] in forms and not form["new"] else ""
    if problem:
        key = "" if isinstance(problem, str) else problem["parameters"].get("key", "")
        fields = as_sent(forms[sent], form, ".")
        forms[sent] = [f._replace(problem=problem) if f.name == key else f for f in fields]
    return request.render(
        "desk/scopes.html",
        400 if problem else 200,
        forms=forms,
        profiles=configured_profiles(services.store),
        sent=sent if problem else None,
        problem="" if any(field.problem for field in forms[sent]) else problem,
        back=request.query["back"] or form["back"],
    )


def _fields(stated: dict[str, Any]) -> list[Field]:
    typed = {name: _as_typed(stated.get(name, "")) for name in SETTINGS}
    courses = list(dict.fromkeys([typed["course"], "", *Course]))
    return [Field(name, typed[name], courses if name == "course" else []) for name in SETTINGS]


def _as_typed(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


@pages.post("/scopes")
def save(services: Services, request: Request) -> Reply:
    """Only what was changed is written, so two stewards' changes to other settings both hold."""
    db, form = request.db, request.form
    try:
        scope = scope_name(form["scope"])
        if form["new"] and scope in known_scopes(services, request):
            raise UsageError(message("scope.exists", name=scope))
        changes = {
            name: _value(scope, name, form[f"set.{name}"])
            for name in SETTINGS
            if form[f"set.{name}"] != form[f"was.{name}"]
        }
        with db.transaction():
            lock_core(db)
            change_scope(db, services.store, scope, changes)
            audit.record(db, request.actor, "scope_set", scope=scope, to=changes)
    except UsageError as error:
        return _page(services, request, error.message)
    recheck_waiting(db, services.store, scope, time.monotonic() + _RECHECK_SECONDS)
    return redirect(address(own_path(form["back"] or "/scopes"), done="scope_saved"))


def _value(scope: str, name: str, text: str) -> object:
    """None takes the setting away."""
    if not text or isinstance(SETTINGS[name], str):
        return text or None
    is_table = isinstance(SETTINGS[name], tuple)
    # In `9,7,6` commas part the places; in `9 7,5 6` one is a decimal mark.
    separator = r"[;\s-]+" if re.search(r"\d[;\s-]+\d", text) else r"[,;\s]+"
    words = [word.strip(",") for word in re.split(separator, text)] if is_table else [text]
    try:
        numbers = [decimal(word) or 0.0 for word in words if word]
    except ValueError:
        raise UsageError(message("scope.not_numbers", key=name, text=text)) from None
    whole = [int(number) if number.is_integer() else number for number in numbers]
    return whole if is_table else whole[0]
