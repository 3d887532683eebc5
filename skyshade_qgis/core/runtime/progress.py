"""How a long job tells of itself, and hears that it is to stop."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.voice import PLAIN, Voice

Item = TypeVar("Item")
MOST_NAMED = 50  # photos; the others are in the output


class Cancelled(Exception):
    """The user stopped the run."""


@dataclass(frozen=True)
class Progress:
    report: Callable[[float], None] = lambda share: None
    is_cancelled: Callable[[], bool] = lambda: False
    inform: Callable[[str], None] = lambda message: None
    warn: Callable[[str], None] = lambda message: None
    voice: Voice = PLAIN

    def part(self, start: float, end: float) -> "Progress":
        return replace(self, report=lambda share: self.report(start + share * (end - start)))

    def over(self, items: Iterable[Item], count: int) -> Iterator[Item]:
        for done, item in enumerate(items, start=1):
            if self.is_cancelled():
                raise Cancelled
            yield item
            self.report(min(1, done / max(count, 1)))


UNHEARD = Progress()


class Tally:
    """Counts rows by status, and names the photos that need attention."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.counts: Counter[str] = Counter()

    def add(self, row: Row) -> None:
        status = row["status"]
        self.counts[status] += 1
        if status != "ok" and self.counts[status] <= MOST_NAMED:
            name = row.get("photo") or row.get("name") or f"#{self.counts.total()}"
            self._progress.warn(f"{name}: {status}. {row['note']}")

    @property
    def has_results(self) -> bool:
        return self.counts.total() > self.counts["failed"]

    def __str__(self) -> str:
        ok, warning, failed = (self.counts[status] for status in ("ok", "warning", "failed"))
        return self._progress.voice.worded(
            "{total} in all: {ok} ok, {warning} with a warning, {failed} failed.",
            total=self.counts.total(),
            ok=ok,
            warning=warning,
            failed=failed,
        )
