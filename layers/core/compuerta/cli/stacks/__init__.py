"""`--stack NAME`. A stack's database is private, so its own function runs the command.

The files that a command names travel through the bucket, there and back, under `commands/`.
"""

import argparse
from collections.abc import Callable
from pathlib import Path


def map_paths(args: argparse.Namespace, change: Callable[[Path], Path]) -> None:
    """Pass each path among the arguments through `change`, always in the same order."""
    for name, value in sorted(vars(args).items()):
        if isinstance(value, Path):
            setattr(args, name, change(value))
        elif isinstance(value, list) and all(isinstance(item, Path) for item in value):
            setattr(args, name, [change(item) for item in value])


def key(prefix: str, way: str, number: int, name: str = "") -> str:
    """Where the command's nth path travels, or the file of this name inside it."""
    return f"{prefix}/{way}/{number}/{name}".removesuffix("/")
