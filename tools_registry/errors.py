"""The one error that users see."""


class VoiceprobeError(Exception):
    """Bad input or a missing resource. Its plain-text message gives the cause and the way out."""
