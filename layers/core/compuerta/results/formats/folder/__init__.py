"""The parse output: a report as CSV files and `metadata.json`. See docs/parse-output.md."""

Files = dict[str, bytes]
