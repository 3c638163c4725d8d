"""What a file's structure says: where each recording in it starts, and whether all of it is there.

Decoders play what they find and say nothing, which would score half a command as a whole one.
"""

import os
import re
from dataclasses import dataclass
from typing import BinaryIO, Literal

from voiceprobe.tools_registry.errors import VoiceprobeError

_Order = Literal["little", "big"]

_MOST_RECORDINGS = 1000
_MAX_OGG_PAGE_BYTES = 65_307
_OGG_HEADER_BYTES = 27
# More than 15 minutes of audio has, and few enough to walk in a fraction of a second.
_MAX_CHUNKS = 100_000
# Less than this after the audio is padding or a recorder's note.
_MAX_STRAY_BYTES = 4096
_SEARCHED_BYTES = 1 << 20
_TAG_MARKS = (b"ID3", b"TAG", b"APETAGEX")
_WEBM = b"\x1a\x45\xdf\xa3"
_WEBM_CLUSTER = re.compile(b"\x1f\x43\xb6\x75")
_OGG_START = b"OggS\0\x02"
# The start of an MP3's frame, or of raw AAC's.
_MPEG_FRAME = re.compile(
    rb"\xff(?:[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xeb]|[\xf0\xf1\xf8\xf9].)", re.S
)
_TELLING_FRAMES = 6
_TELLING_BYTES = 10_000
_MPEG1_KBPS = (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_MPEG2_KBPS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
# Each is too long to come about by chance. An MP4's mark is 4 bytes in, and an MP3's up to 38.
_START = re.compile(
    rb"RIF[FX]....WAVE|RF64....WAVE|riff\x2e\x91\xcf\x11|FORM....AIF[FC]|\.snd\0\0.{6}\0\0\0"
    rb"|caff\0\x01\0\0|NIST_1A\n|fLaC[\0\x80]\0\0\x22|OggS\0\x02\0{8}|\x1a\x45\xdf\xa3.{1,8}\x42\x86"
    rb"|ftyp(?:M4[AB] |iso|mp4|dash|3gp|qt  )|Xing\0\0\0[\1-\x0f]|Info\0\0\0[\1-\x0f]"
    rb"|ID3[\2-\4]\0[\0\x10\x40\x80][\0-\x7f]{4}",
    re.DOTALL,
)
_MP3_LENGTH_MARKS = (b"Xing", b"Info", b"VBRI")
_MP3_CODEC = 0x55
# ADPCM and MPEG, of which a WAV's last block may be short.
_SHORT_BLOCK_CODECS = (0x02, 0x11, 0x50, _MP3_CODEC)
_BLOCK_HEADER_BYTES = 16
_BLOCK_ALIGN_AT = 12


class Recording:
    """A stretch of a file, as a file with no name, from which FFmpeg would guess the format."""

    def __init__(self, file: BinaryIO, start: int, end: int) -> None:
        self._file, self._start, self._position = file, start, 0
        self.size = end - start
        self.patches: dict[int, bytes] = {}
        """By position, what is read in place of the file's own bytes."""

    def at(self, position: int, count: int) -> bytes:
        if (count := min(count, self.size - position)) <= 0:
            return b""
        self._file.seek(self._start + position)
        data = self._file.read(count)
        for start, patch in self.patches.items():
            if -len(patch) < (offset := start - position) < len(data):
                before, after = data[: max(0, offset)], data[offset + len(patch) :]
                data = (before + patch[max(0, -offset) :] + after)[: len(data)]
        return data

    def integer(self, position: int, count: int, order: _Order = "big") -> int:
        return int.from_bytes(self.at(position, count), order)

    def read(self, count: int) -> bytes:
        data = self.at(self._position, count)
        self._position += len(data)
        return data

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self.size)[whence]
        # PyAV prints an exception raised here; FFmpeg expects a negative number.
        if not 0 <= position < 1 << 62:
            return -1
        self._position = position
        return position


@dataclass(frozen=True)
class _Samples:
    """Where a WAV, or a file of its kind, says that its sound is."""

    start: int
    stated_bytes: int | None
    """None if the header holds a placeholder."""
    length_at: int = 0
    length_width: int = 4
    order: _Order = "little"
    header_bytes: int = 0
    """What the length counts besides the sound."""


def recordings_in(file: BinaryIO, name: str) -> list[Recording]:
    """Several, if files were joined with `cat`. One that cannot be read whole is refused."""
    size = file.seek(0, os.SEEK_END)
    found: list[Recording] = []
    start, was_streamed = 0, False
    while start < size:
        end, following = _seam(Recording(file, start, size))
        if unmarked := _unmarked_mpeg(Recording(file, start, start + end)):
            end = following = unmarked
        recording = Recording(file, start, start + end)
        samples = _samples(recording)
        # A recorder that cannot seek back may write the header again, at the end.
        if not (was_streamed and samples and samples.start == recording.size):
            _check(recording, samples, name)
            found.append(recording)
        if len(found) > _MOST_RECORDINGS:
            raise VoiceprobeError(
                f"{name} is more than {_MOST_RECORDINGS} files joined together. "
                "Export it again as one WAV or FLAC file."
            )
        start, was_streamed = start + following, bool(samples and samples.stated_bytes is None)
    return found


def mp3_states_length(file: Recording) -> bool:
    """Whether an MP3 has a header that counts its frames. Without one its length is a guess."""
    first_frame = file.at(_after_tags(file, 0), 48)
    return any(mark in first_frame for mark in _MP3_LENGTH_MARKS)


def _seam(file: Recording) -> tuple[int, int]:
    """Where the first recording ends, and where the next starts. Tags may lie between."""
    position = _own_bytes(file)
    while position and (mark := _search(file, _START, position)) is not None:
        kind, position = file.at(mark, 4), mark + 1
        if kind == b"ftyp":
            mark -= 4
        elif kind in _MP3_LENGTH_MARKS:
            frames = (mark - back for back in (13, 21, 36, 15, 23, 38))
            if not (mark := next((at for at in frames if _MPEG_FRAME.match(file.at(at, 3))), 0)):
                continue
        elif kind.startswith(b"ID3"):
            position = _after_tags(file, mark)
            head = file.at(position, 16)
            if _MPEG_FRAME.match(head) or _START.match(head):
                return mark, position
            continue
        return mark, mark
    return file.size, file.size


def _own_bytes(file: Recording) -> int:
    """How much surely belongs to the first recording. 0 if its format is not known."""
    start = _after_tags(file, 0)
    head = file.at(start, 16)
    if samples := _samples(file):
        return samples.start + (samples.stated_bytes or 0)
    if head[4:8] == b"ftyp":
        return _mp4_boxes(file)[0]
    if head.startswith(_WEBM):
        return _search(file, _WEBM_CLUSTER, 0) or 0
    if head.startswith(_OGG_START):  # Each track has such a page.
        while file.at(start, 6) == _OGG_START and start < _MAX_OGG_PAGE_BYTES:
            start += _ogg_page_bytes(file, start)
        return start
    return start + 64 if _START.match(head) or _MPEG_FRAME.match(head) else 0


def _unmarked_mpeg(file: Recording) -> int | None:
    """Where frames start that end a file of another format. They need have no header or tag."""
    head, own = file.at(_after_tags(file, 0), 3), _own_bytes(file)
    if _MPEG_FRAME.match(head) or not own or _format_field(file, 0) == _MP3_CODEC:
        return None
    return _mpeg_run(file, max(own, file.size - _TELLING_BYTES)) and _mpeg_run(file, own)


def _mpeg_run(file: Recording, position: int) -> int | None:
    """The first of several frames, each of which starts where the last says that it ends."""
    for start in range(position, file.size, _SEARCHED_BYTES):
        data = file.at(start, _SEARCHED_BYTES + _TELLING_BYTES)
        for first in _MPEG_FRAME.finditer(data):
            at, heads = first.start(), set()
            for _ in range(_TELLING_FRAMES):
                if not (data.startswith(first[0][:2], at) and (length := _frame_bytes(data, at))):
                    break
                heads.add(data[at : at + 64])
                at += length
            # A steady tone repeats any bytes that it happens to hold.
            if len(heads) == _TELLING_FRAMES:
                return start + first.start()
    return None


def _frame_bytes(data: bytes, at: int) -> int:
    if at + 6 > len(data) or not _MPEG_FRAME.match(data, at):
        return 0
    kind, rates = data[at + 1], data[at + 2]
    if not kind & 0x06:  # AAC
        return int.from_bytes(data[at + 3 : at + 6], "big") >> 5 & 0x1FFF
    version = kind >> 3 & 3  # 3 is MPEG-1, 2 is MPEG-2, and 0 is MPEG-2.5.
    rate_hz = (44100, 48000, 32000, 0)[rates >> 2 & 3] // (4, 4, 2, 1)[version]
    kbps = (_MPEG1_KBPS if version == 3 else _MPEG2_KBPS)[(rates >> 4) - 1]
    return rate_hz and (144_000 if version == 3 else 72_000) * kbps // rate_hz + (rates >> 1 & 1)


def _format_field(file: Recording, offset: int) -> int:
    """Of a WAV, or else 0."""
    at = _chunk(file, b"fmt ", 12, "little") if file.at(8, 4) == b"WAVE" else 0
    return at and file.integer(at + 8 + offset, 2, "little")


def _check(file: Recording, samples: _Samples | None, name: str) -> None:
    if _is_cut_off(file, samples):
        raise VoiceprobeError(
            f"{name} is cut off: it ends before its header says it should. Copy or record it again."
        )
    if not samples:
        return
    if _outruns_its_header(file, samples):
        raise VoiceprobeError(
            f"{name} holds more than its header says: the recording was not closed, or "
            "several files were joined. Export it again as one WAV or FLAC file."
        )
    _state_true_length(file, samples)


def _is_cut_off(file: Recording, samples: _Samples | None) -> bool:
    """Whether the file promises more bytes than it holds."""
    head = file.at(0, 8)
    if samples:
        return samples.start + (samples.stated_bytes or 0) > file.size
    if head.startswith(b"OggS"):
        # Some voice-note apps never set the end-of-stream flag, so only a partial page counts.
        start = max(0, file.size - _MAX_OGG_PAGE_BYTES)
        start += max(0, file.at(start, _MAX_OGG_PAGE_BYTES).rfind(b"OggS\0"))
        return start + _ogg_page_bytes(file, start) > file.size
    if head[4:] == b"ftyp":
        end, has_index = _mp4_boxes(file)
        return end > file.size or not has_index
    return head.startswith(_WEBM) and _webm_is_cut_off(file)


def _outruns_its_header(file: Recording, samples: _Samples) -> bool:
    """Whether sound goes on past the stated end, as after a recorder's first block."""
    end = samples.start + (samples.stated_bytes or 0)
    if samples.stated_bytes is None or file.size - end <= _MAX_STRAY_BYTES:
        return False
    rest = file.at(end, _SEARCHED_BYTES).lstrip(b"\0")
    if not rest or rest.startswith(_TAG_MARKS):
        return False
    is_wav = file.at(0, 4) == b"RIFF"
    if is_wav and end + 1 < file.integer(4, 4, "little") + 8 <= file.size + 1:
        return False  # The header allows for further chunks.
    length = int.from_bytes(rest[4:8], samples.order)
    is_w64 = file.at(0, 4) == b"riff"
    return not (rest[:4].strip().isalnum() and (is_w64 or length < file.size - end))


def _state_true_length(file: Recording, samples: _Samples) -> None:
    """FFmpeg trusts a placeholder, and fails on a stray byte after the last block."""
    length = samples.stated_bytes or _streamed_bytes(file, samples)
    stray_bytes = length % (_format_field(file, _BLOCK_ALIGN_AT) or 1)
    if stray_bytes <= _BLOCK_HEADER_BYTES or _format_field(file, 0) not in _SHORT_BLOCK_CODECS:
        length -= stray_bytes
    if file.at(0, 4) in (b"RIFF", b"RF64", b".snd"):
        file.size = samples.start + length
    width = samples.length_width
    if (stated := length + samples.header_bytes) < 1 << 8 * width:
        file.patches[samples.length_at] = stated.to_bytes(width, samples.order)
    if file.at(0, 4) == b"FORM" and file.size < 1 << 31:
        file.patches[4] = (file.size - 8).to_bytes(4, "big")
    if file.at(0, 4) == b"RF64":  # the file's length, and the count of samples
        file.patches |= {20: (file.size - 8).to_bytes(8, "little"), 36: bytes(8)}


def _streamed_bytes(file: Recording, samples: _Samples) -> int:
    """All that follows the header, but for tags at the very end."""
    start = max(samples.start, file.size - _MAX_STRAY_BYTES)
    for tag in re.finditer(b"LIST|id3 ", file.at(start, _MAX_STRAY_BYTES)):
        at = start + tag.start()
        if 0 <= file.size - (at + 8 + file.integer(at + 4, 4, samples.order)) <= 1:
            return at - samples.start
    return file.size - samples.start


def _samples(file: Recording) -> _Samples | None:
    """Of a WAV, RF64, W64, AIFF, CAF or AU file. They start past the end of one that lacks them."""
    head, width, header_bytes = file.at(0, 16), 4, 0
    order: _Order = "little" if head[:4] in (b"RIFF", b"RF64", b"riff") else "big"
    if head[:4] in (b"RIFF", b"RF64") and head[8:12] == b"WAVE":
        at = _chunk(file, b"data", 12, order)
        start, length_at = at + 8, at + 4
        if head[12:] == b"ds64":
            length_at, width = 28, 8
    elif head[:4] == b"FORM" and head[8:12] in (b"AIFF", b"AIFC"):
        at, header_bytes = _chunk(file, b"SSND", 12, order), 8
        start, length_at = at + 16, at + 4
    elif head.startswith(b"riff\x2e\x91\xcf\x11"):
        at = _search(file, re.compile(b"data\xf3\xac\xd3\x11"), 40) or 0
        start, length_at, width, header_bytes = at + 24, at + 16, 8, 24
    elif head.startswith(b"caff\0\x01"):
        at = _chunk(file, b"data", 8, order, width=8)
        start, length_at, width, header_bytes = at + 16, at + 4, 8, 4
    elif head.startswith(b".snd\0\0"):
        at, start, length_at = 8, max(24, file.integer(4, 4)), 8
    else:
        return None
    if not at:
        return _Samples(file.size + 1, 0)
    length = file.integer(length_at, width, order) - header_bytes
    is_placeholder = length <= 0 or (start + length > file.size and _is_made_up(length))
    return _Samples(
        start, None if is_placeholder else length, length_at, width, order, header_bytes
    )


def _is_made_up(length: int) -> bool:
    """A recorder that cannot seek back states hours of sound, or a large round number."""
    slack = 2 * _MAX_STRAY_BYTES
    is_round = any((length + slack) % unit <= 2 * slack for unit in (10**8, 1 << 27))
    return length >= 10**9 or (length > slack and is_round)


def _chunk(file: Recording, kind: bytes, position: int, order: _Order, width: int = 4) -> int:
    """Where it starts, or 0."""
    for _ in range(_MAX_CHUNKS):
        if position + 4 + width > file.size:
            break
        if file.at(position, 4) == kind:
            return position
        length = file.integer(position + 4, width, order)
        position += 4 + width + length + (length % 2 if width == 4 else 0)
    return 0


def _search(file: Recording, pattern: re.Pattern[bytes], position: int) -> int | None:
    for start in range(position, file.size, _SEARCHED_BYTES):
        if found := pattern.search(file.at(start, _SEARCHED_BYTES + 32)):
            return start + found.start()
    return None


def _after_tags(file: Recording, position: int) -> int:
    for _ in range(_MOST_RECORDINGS):
        if not (head := file.at(position, 10)).startswith(b"ID3") or len(head) < 10:
            break
        position += 20 if head[5] & 0x10 else 10
        position += sum(byte << 7 * place for place, byte in enumerate(reversed(head[6:])))
    return position


def _ogg_page_bytes(file: Recording, start: int) -> int:
    segments = file.integer(start + _OGG_HEADER_BYTES - 1, 1)
    return _OGG_HEADER_BYTES + segments + sum(file.at(start + _OGG_HEADER_BYTES, segments))


def _mp4_boxes(file: Recording) -> tuple[int, bool]:
    """Where they end, and whether the index is among them."""
    position, has_index = 0, False
    for _ in range(_MAX_CHUNKS):
        kind = file.at(position + 4, 4)
        if len(kind) < 4 or not kind.strip().isalnum() or (position and kind == b"ftyp"):
            break
        has_index = has_index or kind == b"moov"
        if (length := file.integer(position, 4)) == 1:
            length = file.integer(position + 8, 8)
        position += length or file.size - position
    return position, has_index


def _webm_is_cut_off(file: Recording) -> bool:
    position = 0
    for _ in range(_MAX_CHUNKS):
        if position >= file.size:
            return position > file.size
        # An element is an id and a length, each as wide as its first byte's leading zeros say.
        id_bytes = 9 - file.integer(position, 1).bit_length()
        if id_bytes > 4:
            return False
        position += id_bytes
        length_bytes = 9 - file.integer(position, 1).bit_length()
        unknown_length = (1 << 7 * length_bytes) - 1
        length = file.integer(position, length_bytes) & unknown_length
        # A browser leaves the outer lengths unknown: step inside those elements.
        position += length_bytes + (0 if length == unknown_length else length)
    return False
