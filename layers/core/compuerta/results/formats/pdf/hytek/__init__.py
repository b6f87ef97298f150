"""HY-TEK Meet Manager."""
