"""The `tqkit` command."""

from tqkit.cli.commands import main

__all__ = ["main"]
