"""What both pipelines stand on: settings, PostgreSQL, the object store, HTTP."""
