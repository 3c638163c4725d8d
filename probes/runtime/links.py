"""A folder that we add to may be someone else's, and a link in it would have us write anywhere."""

import os
from pathlib import Path

from voiceprobe.tools_registry.errors import VoiceprobeError


def refuse_links(folder: Path, *names: str | Path) -> None:
    """Raise if a path within the folder leads out of it. The folder itself may be a link.

    A folder that we add to may be someone else's, and a link in it would have us write anywhere.
    Name the folders that are written into, and the files that are opened in place.
    `write_atomically` replaces a link, and does not follow it.
    """
    # Unlike `Path.resolve`, this does not raise on a loop of links.
    real_folder = os.path.realpath(folder)
    for name in names:
        if not Path(os.path.realpath(folder / name)).is_relative_to(real_folder):
            raise VoiceprobeError(
                f"{folder / name} leads out of its folder by a link, and nothing is written "
                "there. Put a copy in the link's place, or use a new folder."
            )
