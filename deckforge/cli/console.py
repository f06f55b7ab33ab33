"""Results go to stdout; warnings and progress go to stderr. Users' text is never markup."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from deckforge.plain_text import without_controls
from deckforge.progress import Progress, no_progress


def say(text: str = "") -> None:
    print(without_controls(text), flush=True)


def warn(text: str) -> None:
    print(without_controls(text), file=sys.stderr, flush=True)


def has_terminal() -> bool:
    """Whether someone is there to answer a question."""
    return sys.stdin is not None and sys.stdin.isatty()


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar a task, with the time left. Silent where stderr is no terminal."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    from rich import progress as rich
    from rich.console import Console

    bars = rich.Progress(
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TimeRemainingColumn(),
        rich.TextColumn("left"),
        console=Console(stderr=True),
        transient=True,
        speed_estimate_period=120,
    )
    tasks: dict[str, rich.TaskID] = {}
    lock = threading.Lock()

    def show(task: str, done: int, total: int) -> None:
        with lock:
            if task not in tasks:
                bars.start()  # not before there is work: a question may come first
                tasks[task] = bars.add_task(task, total=total)
            bars.update(tasks[task], completed=done, total=total)

    try:
        yield show
    finally:
        if tasks:
            bars.stop()
