"""The loaded results, read-only. These are the pages that a stack may publish."""
