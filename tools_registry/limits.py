"""Sizes past which input is refused, before the memory is spent."""

MAX_CLIP_S = 15 * 60
MAX_CLIP_BYTES = 200_000_000
MAX_TOOLS = 10_000
MAX_NESTING = 64
MAX_TEXT_BYTES = 1_000_000
MIN_SNR_DB = -30.0
MAX_SNR_DB = 60.0
