"""Builds XML from values that may be missing, and text that may hold anything."""

import re
from collections.abc import Mapping

from lxml import etree
from lxml.etree import _Element as Element

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def add(
    parent: Element, tag: str, extended: Mapping[str, object] | None = None, **attributes: object
) -> Element:
    """`extended` has the attributes of our own, whose names hold a dot."""
    given = {
        name: _NOT_XML.sub("\ufffd", value) if isinstance(value, str) else str(value)
        for name, value in (attributes | dict(extended) if extended else attributes).items()
        if value is not None
    }
    return etree.SubElement(parent, tag, given)


def child(parent: Element, tag: str) -> Element:
    """The collection of that name, which is added if it is not there."""
    found = next(parent.iterchildren(tag), None)
    return etree.SubElement(parent, tag) if found is None else found
