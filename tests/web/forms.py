"""Finds the desk's forms and sends them, as a browser would."""

from compuerta.web.replies import address


def submit(desk, page, button, **changes):
    """Sends the first form that holds a button."""
    form = page.html.xpath("//form[.//button[normalize-space()=$text]]", text=button)[0]
    return desk.visitor.post(form.action, dict(form.form_values()) | changes)


def typed(reason="Así lo dice el PDF", **fields):
    return {"reason": reason} | {f"set.{name}": value for name, value in fields.items()}


def event_page(desk, path, swim):
    return desk.visitor.get(address(f"{path}/event", name=swim.event_name))


def row_page(desk, path, swim):
    link = event_page(desk, path, swim).html.xpath("//a[.=$name]/@href", name=swim.name)[0]
    return desk.visitor.get(link)
