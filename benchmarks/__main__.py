"""Runs every benchmark that needs no network."""

import compileall
import os
import platform
import subprocess
import sys
from pathlib import Path

_FOLDER = Path(__file__).parent
_NOT_RUN = ("processes", "live_accuracy")

# An installed package has its bytecode; a checkout may not.
compileall.compile_dir(_FOLDER.parent / "deckforge", quiet=1)
print(
    f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores"
)
for path in sorted(_FOLDER.glob("[a-z]*.py")):
    if path.stem not in _NOT_RUN:
        print(f"\n== {path.stem}", flush=True)
        # A process each: a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, "-m", f"benchmarks.{path.stem}"], check=True)
