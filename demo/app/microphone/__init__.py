"""The browser's microphone, streamed to the server."""
