"""The record of documents, corrections, decisions and loads, one module for each."""
