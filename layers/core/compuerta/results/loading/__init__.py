"""Puts an approved document into `core`, and takes it out again."""
