"""The ways to run a document through its life."""
