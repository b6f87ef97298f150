"""The parse output: a report as CSV files and `metadata.json`. See docs/formats.md."""

Files = dict[str, bytes]
