"""Measures a whole process, from its start to its exit."""

import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory


def measure(command: Sequence[str | Path], home: Path) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        env=os.environ | {"DECKFORGE_HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    # Linux counts in kilobytes, macOS in bytes.
    return Cost(seconds, usage.ru_maxrss / (1e6 if os.uname().sysname == "Darwin" else 1e6 / 1024))
