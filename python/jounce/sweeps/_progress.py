"""The progress bar, on standard error."""

from __future__ import annotations

import datetime
import shutil
import sys
import time

_WIDTH = 20


class Progress:
    """Redraws one line in a terminal or a notebook, and adds a line now and then to a log."""

    def __init__(self, total: int, reused: int, failed: int, is_shown: bool) -> None:
        self._total, self._reused, self._done, self._failed = total, reused, reused, failed
        self._is_shown = is_shown and sys.stderr is not None
        self._redraws = self._is_shown and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._started = self._drawn = time.monotonic()
        self._length = 0
        if reused < total:
            self._draw()

    def add(self, count: int, failed: bool) -> None:
        self._done += count
        self._failed += count * failed

    def refresh(self) -> None:
        if time.monotonic() - self._drawn >= (0.2 if self._redraws else 30):
            self._draw()

    def close(self) -> None:
        self._draw()
        if self._redraws:
            print(file=sys.stderr)

    def _draw(self) -> None:
        self._drawn = time.monotonic()
        if not self._is_shown:
            return
        spent = self._drawn - self._started
        notes = [f"{self._done}/{self._total} runs"]
        notes += [f"{count} {what}" for count, what in ((self._reused, "reused"), (self._failed, "failed")) if count]
        notes.append(_clock(spent))
        if self._reused < self._done < self._total:
            notes.append(_clock(spent * (self._total - self._done) / (self._done - self._reused)) + " left")
        line = f"[{'#' * (_WIDTH * self._done // self._total):{_WIDTH}}] {', '.join(notes)}"
        if self._redraws:
            line = line.ljust(self._length)[: shutil.get_terminal_size().columns - 1]
            self._length = len(line)
        print(f"\r{line}" if self._redraws else f"{line}\n", end="", file=sys.stderr, flush=True)


def _clock(seconds: float) -> str:
    return str(datetime.timedelta(seconds=round(seconds)))
