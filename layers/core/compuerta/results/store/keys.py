"""Where a document's content is in the bucket."""


def pdf_key(sha256: str) -> str:
    return f"documents/{sha256}.pdf"


def reading_key(sha256: str, parser_version: str) -> str:
    return f"parsed/{sha256}/{parser_version}.zip"


def loaded_key(sha256: str, version: str) -> str:
    """A report as it was loaded, where that is not its reading: an undo restores exactly this."""
    return f"loaded/{sha256}/{version}.zip"


def adopted_key(sha256: str) -> str:
    """All that was read from an adopted database, whether or not it was taken."""
    return f"adopted/{sha256}.zip"
