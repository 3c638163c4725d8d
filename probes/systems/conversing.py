"""How a system learns that it is in a conversation."""

from voiceprobe.probes.exchange import Request


class ConversationRequest(Request):
    """One step of a conversation, in which a reply in words is wanted as well as any calls.

    Its last turn is the user's, or holds the calls that were just made and their results.
    """
