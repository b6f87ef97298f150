"""Brazil's two programs, SGE and Swim It Up, which head their events alike."""
