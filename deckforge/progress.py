"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the task's name, the steps done and the steps in all; from any thread."""


def no_progress(task: str, done: int, total: int) -> None:
    """The default for callers that show nothing."""
