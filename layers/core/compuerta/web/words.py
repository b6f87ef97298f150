"""The pages' words, in each language, from `words/*.toml` and the library's catalogue."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from compuerta.messages import AMOUNTS, LANGUAGES, Message, catalogue, in_words, read_texts

_SPANS = (("days", 86_400), ("hours", 3_600), ("minutes", 60))


@dataclass(frozen=True)
class Words:
    language: str
    texts: dict[str, str]  # by `table.key`

    def __call__(self, key: str, /, **values: object) -> str:
        """With `count=1`, the text `<key>_one` is used if there is one."""
        if isinstance(count := values.get("count"), int):
            key = f"{key}_one" if count == 1 and f"{key}_one" in self.texts else key
            values["count"] = self.number(count)
        return self.texts[key].format(**values)

    def label(self, table: str, value: object) -> str:
        """The words for a stored value, or the value itself if there are none."""
        return self.texts.get(f"{table}.{value}", "" if value is None else str(value))

    def say(self, said: Message | str) -> str:
        """A message from the library. A parameter that is a stored value is given its words."""
        return in_words(said, self.texts, self._show)

    def _show(self, name: str, value: object) -> str:
        if isinstance(value, float) or (name in AMOUNTS and isinstance(value, int)):
            return self.number(value)
        return self.label(name, value)

    def number(self, value: float | None) -> str:
        if value is None:
            return ""
        marks = {ord(","): self("format.thousands"), ord("."): self("format.decimal")}
        return f"{value:,.2f}".rstrip("0").rstrip(".").translate(marks)

    def day(self, day: date | None) -> str:
        if day is None:
            return ""
        return f"{day.day} {self('format.months').split()[day.month - 1]} {day.year}"

    def ago(self, moment: datetime) -> str:
        seconds = (datetime.now(UTC) - moment).total_seconds()
        for unit, length in _SPANS:
            if seconds >= length:
                return self(f"ago.{unit}", count=int(seconds // length))
        return self("ago.now")


def read_words(folders: Iterable[Path]) -> dict[str, Words]:
    """Each language's words. A later folder's take the place of an earlier one's."""
    texts = read_texts(path for folder in folders for path in sorted(folder.glob("words/*.toml")))
    return {name: Words(name, catalogue()[name] | texts[name]) for name in LANGUAGES}


def choose_language(*preferences: str) -> str:
    """The first that we speak, from values such as `en` or `es-CL,es;q=0.9`."""
    wanted = (tag.strip()[:2].lower() for value in preferences for tag in value.split(","))
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])
