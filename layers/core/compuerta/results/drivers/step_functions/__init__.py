"""The results state machine's side: its inbox, its executions and their tokens."""
