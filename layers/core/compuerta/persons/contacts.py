"""Phone numbers and email addresses: kept for matching, and kept out of published text."""

import re

WITHHELD = "[dato privado]"

_EMAIL = r"(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]*\w"
_PHONE = r"\+?\(?\d(?:[ .()/-]{0,3}\d){6,}"
# Dates and coordinates have as many digits as a phone.
_HARMLESS = (
    r"(?<![\d-])(?:\d{4}-[01]\d-[0-3]\d|[0-3]?\d[/.-][01]?\d[/.-](?:19|20)\d\d)(?!\d)"
    r"|-?\d{1,2}\.\d{4,}[ ,]+-?\d{1,3}\.\d{4,}"
)
_CONTACT = re.compile(rf"(?P<harmless>{_HARMLESS})|(?P<email>{_EMAIL})|(?P<phone>{_PHONE})")
_MAY_HOLD_CONTACT = re.compile(r"[\d@]")
_FIRST_PHONE = re.compile(r"\d(?:[ .()-]{0,3}\d){6,13}")
_SUBSCRIBER_DIGITS = 7  # the part that every way of writing a number keeps


def without_contacts(text: str) -> str:
    """Reporters write `llamar al 0412...` anywhere. Identity numbers are withheld alike."""
    if not _MAY_HOLD_CONTACT.search(text):
        return text
    return _CONTACT.sub(lambda found: found["harmless"] or WITHHELD, text)


def contact_key(text: str) -> str | None:
    """Equal for every way of writing one phone number or address."""
    if phone := _FIRST_PHONE.search(text):
        return "".join(filter(str.isdigit, phone[0]))[-_SUBSCRIBER_DIGITS:]
    email = re.search(_EMAIL, text)
    return email[0].lower() if email else None
