"""The contract's batch runner: the same use cases as the state machine, called directly."""
