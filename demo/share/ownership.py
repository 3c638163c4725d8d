"""Ties what Streamlit keeps for all comers to one visitor each: sessions, media and uploads."""

from streamlit import runtime
from streamlit.runtime import memory_media_file_storage

from voiceprobe.demo.share.session_cookie import visitor_of
from voiceprobe.probes.runtime.visitors import current_visitor

VISITOR_HEADER = "x-voiceprobe-visitor"
"""Set by `AuthMiddleware` alone. Streamlit resumes a session only for the value that began it."""

_MEDIA = "/media/"
_UPLOADS = "/_stcore/upload_file/"
_STREAMLIT = "/_stcore/"
_USED_BY_THE_PAGE = ("stream", "health", "host-config", "bidi-components")


def mark_media_with_owner() -> None:
    """Streamlit would name a recording by its content alone, and give it to whoever asks."""
    by_content = memory_media_file_storage._calculate_file_id

    def by_owner_and_content(data: bytes, mimetype: str, filename: str | None = None) -> str:
        return f"{current_visitor()}-{by_content(data, mimetype, filename)}"

    memory_media_file_storage._calculate_file_id = by_owner_and_content


def is_open_to(visitor: str, path: str) -> bool:
    if path.startswith(_MEDIA):
        return path.startswith(f"{_MEDIA}{visitor}-")
    if path.startswith(_UPLOADS):
        return _owner_of_session(path.removeprefix(_UPLOADS).partition("/")[0]) == visitor
    if path.startswith(_STREAMLIT):
        # The rest, such as the server's metrics, is about everybody.
        return path.removeprefix(_STREAMLIT).partition("/")[0] in _USED_BY_THE_PAGE
    return True


def _owner_of_session(session_id: str) -> str | None:
    client = runtime.get_instance().get_client(session_id) if runtime.exists() else None
    context = client.client_context if client else None
    return visitor_of(context.cookies) if context else None
