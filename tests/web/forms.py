"""Finds the desk's forms and sends them, as a browser would."""

from collections import defaultdict

from compuerta.web.replies import address


def submit(desk, page, button, visitor=None, **changes):
    """Presses the first button with this text."""
    pressed = page.html.xpath("//form//button[normalize-space()=$text]", text=button)[0]
    form, fields = next(pressed.iterancestors("form")), defaultdict(list)
    for name, value in [*form.form_values(), (pressed.get("name"), pressed.get("value"))]:
        fields[name].append(value)
    fields.pop(None, None)
    return (visitor or desk.visitor).post(pressed.get("formaction", form.action), fields | changes)


def follow(desk, answer):
    assert answer.status == 303, answer.text
    return desk.visitor.get(answer.headers["Location"])


def typed(reason="Así lo dice el PDF", **fields):
    return {"reason": reason} | {f"set.{name}": value for name, value in fields.items()}


def event_page(desk, path, swim):
    return desk.visitor.get(address(f"{path}/event", name=swim.event_name))


def row_page(desk, path, swim):
    link = event_page(desk, path, swim).html.xpath("//a[.=$name]/@href", name=swim.name)[0]
    return desk.visitor.get(link)
