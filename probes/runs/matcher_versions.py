"""Which version of the matcher's rules gave a run's results. A resumed run may hold several."""

from collections import Counter
from collections.abc import Iterable, Iterator

from voiceprobe.probes.result import Record
from voiceprobe.probes.systems.spec import MATCHER_VERSION, MatcherSpec, SystemSpec

_KEY = "matcher_version"
_VERSION_IF_ABSENT = 1


def version_field(spec: SystemSpec) -> dict[str, int]:
    return {_KEY: MATCHER_VERSION} if isinstance(spec.caller, MatcherSpec) else {}


class MatcherVersions:
    """Of one system's results. A system without the matcher has none."""

    def __init__(self, spec: SystemSpec | None) -> None:
        self._has_matcher = spec is not None and isinstance(spec.caller, MatcherSpec)
        self._counts: Counter[int] = Counter()

    def counting(self, records: Iterable[Record]) -> Iterator[Record]:
        for record in records:
            if self._has_matcher and record["status"] != "error":
                self._counts[record.get(_KEY, _VERSION_IF_ABSENT)] += 1
            yield record

    def setting(self, records: Iterable[Record]) -> str | None:
        for _ in self.counting(records if self._has_matcher else ()):
            pass
        return " and ".join(map(str, sorted(self._counts))) or None

    def notes(self) -> list[str]:
        return [
            f"{count} of {self._counts.total()} answers came from version {version} of the "
            f"matcher, which is now at {MATCHER_VERSION}. Use a new folder to run them again."
            for version, count in sorted(self._counts.items())
            if version != MATCHER_VERSION
        ]
