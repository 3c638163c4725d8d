"""Each folder of the user's has its own modules, so that two builds can run side by side.

Python has one table of modules and one import path. Folders take turns at them: while one's code
runs, the modules and paths that the others brought are put away.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from voiceprobe.probes.systems.revisions import is_a_library

_turns = threading.Condition()
_entered: ContextVar["Project | None"] = ContextVar("entered", default=None)


@dataclass(eq=False)
class Project:
    folders: tuple[str, ...]
    """They go first on the import path. With none, it is the working folder's."""
    home: Path
    digests: dict[str, str] = field(default_factory=dict)
    """The modules that were imported for us alone, with the fingerprint of each one's file."""
    imported: set[str] = field(default_factory=set)
    """The names of all modules that came in while its code ran."""
    _added: set[str] = field(default_factory=set)
    _modules_away: dict[str, ModuleType] = field(default_factory=dict)
    _paths_away: list[tuple[int, str]] = field(default_factory=list)

    _current: ClassVar["Project | None"] = None
    _at_work: ClassVar[int] = 0

    @property
    def has_to_wait(self) -> bool:
        return bool(Project._at_work) and Project._current is not self

    @contextmanager
    def entered(self) -> Iterator[None]:
        """It waits while another folder's code runs, unless that code is what calls it."""
        outer = _entered.get()
        with _turns:
            _turns.wait_for(lambda: outer or not self.has_to_wait)
            self._take_over()
            Project._at_work += 1
            token = _entered.set(self)
        modules, path = set(sys.modules), set(sys.path)
        try:
            if missing := [each for each in self.folders if each not in path]:
                sys.path = [*missing, *sys.path]
            yield
        finally:
            with _turns:
                self.imported |= set(sys.modules) - modules
                self._added |= set(sys.path) - path
                _entered.reset(token)
                (outer or self)._take_over()
                Project._at_work -= 1
                _turns.notify_all()

    def _take_over(self) -> None:
        if Project._current is self:
            return
        if Project._current:
            Project._current._put_away()
        Project._current, path = self, [*sys.path]
        for index, entry in self._paths_away:
            path.insert(index, entry)
        first = [each for each in self.folders if each in path and each not in self._added]
        sys.path = list(dict.fromkeys([*first, *path]))
        sys.modules.update(self._modules_away)
        self._modules_away = {}

    def _put_away(self) -> None:
        own = [name for name in self.imported if self._holds(sys.modules.get(name))]
        self._modules_away = {name: sys.modules.pop(name) for name in own}
        self.imported = set(own)
        self._paths_away = [pair for pair in enumerate(sys.path) if pair[1] in self._added]
        sys.path = [each for each in sys.path if each not in self._added]

    def _holds(self, module: ModuleType | None) -> bool:
        """Libraries are shared."""
        spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
        if not spec or spec.origin in ("built-in", "frozen"):
            return False
        places: list[str] = spec.submodule_search_locations or [spec.origin or ""]
        roots = [Path(each).resolve() for each in (str(self.home), *self.folders, *self._added)]
        own = (Path(place).resolve() for place in places if place and not is_a_library(place))
        return any(place.is_relative_to(root) for place in own for root in roots)


def project_of(name: str) -> Project:
    """For FILE.py:NAME, the file's folder. Anything else belongs to the working folder."""
    place = name.rpartition(":")[0]
    if not place.endswith(".py"):
        return _project((), Path.cwd())
    file = Path(place)
    return _project(tuple(dict.fromkeys(map(str, (file.parent, package_of(file)[1])))), file.parent)


_project = cache(Project)


def package_of(file: Path) -> tuple[str, Path]:
    """Its name, and the folder that it is imported from."""
    root = next(folder for folder in file.parents if not (folder / "__init__.py").is_file())
    return ".".join(file.parent.relative_to(root).parts), root
