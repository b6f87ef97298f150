"""A document's life, from being received to being loaded or undone."""
