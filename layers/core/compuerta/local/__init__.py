"""The laptop runtime. Never part of the Lambda layer."""
