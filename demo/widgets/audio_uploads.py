"""A condition names its recordings by path, so uploads go to a folder that ends with the tab."""

from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.quota import charge
from voiceprobe.probes.runtime.visitors import is_shared


def kept_upload(upload: UploadedFile) -> Path:
    """The same path for the same upload. Raises `VoiceprobeError` if it is not audio."""
    state = st.session_state
    paths: dict[str, Path] = state.setdefault("upload_paths", {})
    if upload.file_id not in paths:
        decode_bytes(upload.getvalue(), upload.name)
        if "uploads_folder" not in state:
            state.uploads_folder = TemporaryDirectory(prefix="voiceprobe-", dir=_parent())
        name = Path(upload.name.replace("\0", "")).name.strip(".")[-100:] or "recording"
        charge(Path(state.uploads_folder.name, name), upload.size)
        path = Path(mkdtemp(dir=state.uploads_folder.name), name)
        path.write_bytes(upload.getvalue())
        paths[upload.file_id] = path
    return paths[upload.file_id]


def _parent() -> Path | None:
    """A visitor can reach nothing in the system's temporary folder."""
    if not is_shared():
        return None
    (folder := data_folder() / "tabs").mkdir(parents=True, exist_ok=True)
    return folder
