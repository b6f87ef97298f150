"""Opens a private link in the user's browser."""

import html
import tempfile
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from compuerta.platform.settings import home


@contextmanager
def opened_in_browser(link: str) -> Iterator[None]:
    """By way of a file that only this account can read: anyone can read a command line."""
    with tempfile.NamedTemporaryFile("w", prefix="open-", suffix=".html", dir=home()) as page:
        page.write(f'<meta http-equiv="refresh" content="0;url={html.escape(link)}">')
        page.flush()
        webbrowser.open(Path(page.name).as_uri())
        yield
