"""Ways to spoil a real PDF, for `benchmarks/gates.py`."""
