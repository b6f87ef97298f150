"""A manifest dropped in the bucket, as the steps of its state machine. It never loads."""
