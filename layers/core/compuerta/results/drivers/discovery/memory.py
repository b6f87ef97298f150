"""What is known of a source's links. It is in the bucket: the fetcher cannot reach the database."""

import json
from dataclasses import asdict, dataclass, field

from compuerta.messages import Message
from compuerta.platform.store import ObjectStore


@dataclass
class Link:
    listed_at: float = 0  # seconds since 1970
    checked_at: float = 0
    sha256: str | None = None  # of what was last handed over
    conditions: dict[str, str] = field(default_factory=dict)  # headers that ask "has it changed?"
    problem: Message | str | None = None


@dataclass
class Memory:
    links: dict[str, Link] = field(default_factory=dict)  # by address
    listed_at: float = 0
    fruitful_pages: list[str] = field(default_factory=list)  # those that have ever listed a PDF
    problem: list[Message | str] | None = None  # with the last listing

    def listed(self) -> dict[str, Link]:
        return {url: link for url, link in self.links.items() if link.listed_at == self.listed_at}

    def due(self) -> list[str]:
        """Longest unchecked first, so that a check cut short goes on where it stopped."""
        due = [url for url, link in self.listed().items() if link.checked_at < self.listed_at]
        return sorted(due, key=lambda url: self.links[url].checked_at)


def recall(store: ObjectStore, source: str) -> Memory:
    saved = json.loads(store.get(_key(source)) or "{}")
    links = {url: Link(**link) for url, link in saved.pop("links", {}).items()}
    return Memory(links, **saved)


def remember(store: ObjectStore, source: str, memory: Memory) -> None:
    store.put(_key(source), json.dumps(asdict(memory)).encode(), "application/json")


def _key(source: str) -> str:
    return f"discovery/{source}.json"
