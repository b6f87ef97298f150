"""One reader per program that prints results."""
