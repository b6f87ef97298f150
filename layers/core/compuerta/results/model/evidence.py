"""What a document says about itself, besides its rows."""

from dataclasses import dataclass


@dataclass(slots=True)
class Evidence:
    pages: int = 0
