"""What the library has to say, as a code with parameters, and its words in each language.

Each `*.toml` here holds `code = [Spanish, English]`. A message is plain JSON, so it can be stored
or passed between functions, and put into words only when someone reads it.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

LANGUAGES = ("es", "en")  # each entry lists its texts in this order

AMOUNTS = ("count", "most", "pages", "size")  # parameters whose thousands are marked

Texts = dict[str, str]  # by `table.key`


class Message(TypedDict):
    code: str
    parameters: dict[str, Any]  # text, numbers, other messages, or lists of those


def message(code: str, /, **parameters: object) -> Message:
    return Message(code=code, parameters=parameters)


def read_texts(paths: Iterable[Path]) -> dict[str, Texts]:
    """Each language's texts. A later file's take the place of an earlier one's."""
    import tomllib  # a command that has nothing to say starts sooner

    by_language: dict[str, Texts] = {language: {} for language in LANGUAGES}
    for path in paths:
        for table, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for key, texts in entries.items():
                for language, text in zip(LANGUAGES, texts, strict=True):
                    by_language[language][f"{table}.{key}"] = text
    return by_language


@cache
def catalogue() -> dict[str, Texts]:
    return read_texts(sorted(Path(__file__).parent.glob("*.toml")))


def in_words(said: Message | str, texts: Mapping[str, str], show: Callable[[str, Any], str]) -> str:
    """Fill a message's text in. `show` is given each parameter's name and value."""
    if isinstance(said, str):
        return said

    def shown(name: str, value: Any) -> str:
        if isinstance(value, list):
            return "\n".join(shown(name, line) for line in value)
        return in_words(value, texts, show) if isinstance(value, dict) else show(name, value)  # type: ignore[arg-type]

    return texts[said["code"]].format(**{k: shown(k, v) for k, v in said["parameters"].items()})


def in_english(said: Message | str) -> str:
    """As commands, logs and summaries say it."""
    return said if isinstance(said, str) else in_words(said, catalogue()["en"], _plainly)


def _plainly(name: str, value: object) -> str:
    if name in AMOUNTS and isinstance(value, int):
        return f"{value:,}"
    return f"{value:.10g}" if isinstance(value, float) else str(value)
