"""A file's bytes to a report."""
