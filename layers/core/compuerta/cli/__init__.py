"""The command line. Never part of the Lambda layer."""
