"""Where a document's content is in the bucket."""


def pdf_key(sha256: str) -> str:
    return f"documents/{sha256}.pdf"


def reading_key(sha256: str, parser_version: str) -> str:
    return f"parsed/{sha256}/{parser_version}.zip"
