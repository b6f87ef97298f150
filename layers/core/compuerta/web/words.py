"""The pages' words, in each language, from `words/*.toml`."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

LANGUAGES = ("es", "en")  # each entry of a words file lists its texts in this order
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

    def reworded(self, message: str) -> str:
        """A message from the library. The table `phrase` has a pattern for each known one."""
        for key, text in self.texts.items():
            table, _, pattern = key.partition(".")
            if table == "phrase" and (found := re.fullmatch(pattern, message, re.DOTALL)):
                fields = {name: self.label("field", v) for name, v in found.groupdict().items()}
                return text.format(*found.groups(), **fields)
        return message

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
    words = {language: Words(language, {}) for language in LANGUAGES}
    for path in (path for folder in folders for path in sorted(folder.glob("words/*.toml"))):
        for table, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for key, texts in entries.items():
                for language, text in zip(LANGUAGES, texts, strict=True):
                    words[language].texts[f"{table}.{key}"] = text
    return words


def choose_language(*preferences: str) -> str:
    """The first that we speak, from values such as `en` or `es-CL,es;q=0.9`."""
    wanted = (tag.strip()[:2].lower() for value in preferences for tag in value.split(","))
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])
