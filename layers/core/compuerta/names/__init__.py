"""Folding and comparing names, for both pipelines."""
