"""All that goes through PyAV's codecs: reading a file block by block, and encoding one."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import av
import numpy as np
from av.container import InputContainer

from voiceprobe.probes.audio.clip import MAX_SOURCE_RATE_HZ, MIN_SOURCE_RATE_HZ, Samples, to_int16
from voiceprobe.probes.audio.containers import Recording, mp3_states_length
from voiceprobe.tools_registry.errors import VoiceprobeError

_OPEN_OPTIONS = {
    # Playlists and other formats that name further files or addresses are not on the list,
    # and FFmpeg is left no protocol with which to open one.
    "format_whitelist": "wav,w64,aiff,au,caf,nistsphere,flac,mp3,aac,ogg,mov,matroska",
    "protocol_whitelist": "none",
    # By default FFmpeg searches much of a 16-bit WAV for another codec, which is slow.
    "max_probe_packets": "1",
}
_BLOCK_SAMPLES = 32768
# A lossy decoder needs some sound before the first that is wanted.
_PREROLL_S = 1.0
# These are decoded past their stated length.
_OPEN_ENDED_FORMATS = ("flac", "ogg", "mp3", "aac", "matroska,webm")
# An MP3's stated length counts the encoder's padding, and its tags can look like bad packets.
_MP3_PADDING_SAMPLES = 3 * 1152
_MP3_BAD_PACKETS = 2


class EncodedAudio:
    """The sound of one recording."""

    def __init__(self, file: Recording, name: str) -> None:
        self._file = file
        self._name = name
        is_big_endian_wav = file.at(0, 4) == b"RIFX"
        with self._open() as container:
            if (count := len(container.streams.audio)) > 1:
                raise VoiceprobeError(
                    f"{name} has {count} audio tracks, and only one can be heard. Save the one "
                    "you mean alone: ffmpeg -i FILE -map 0:a:0 first.wav"
                )
            stream = container.streams.audio[0]
            # FFmpeg takes the bytes of these in the wrong order, which gives loud noise.
            if is_big_endian_wav and stream.codec_context.name.endswith("le"):
                raise VoiceprobeError(
                    f"{name} is a big-endian WAV (RIFX), which cannot be read. "
                    "Export it again as an ordinary WAV or FLAC file."
                )
            self._format = container.format.name
            self._stated_s = float((stream.duration or 0) * (stream.time_base or 0))
        self._length_is_exact = self._format == "flac" or (
            self._format == "mp3" and mp3_states_length(file)
        )

    def length_s(self, most_s: float) -> float:
        """Found without decoding. A stated length may be wrong, so the packets are counted."""
        if 0 < self._stated_s <= most_s and self._format not in _OPEN_ENDED_FORMATS:
            return self._stated_s
        with self._open() as container:
            stream = container.streams.audio[0]
            tick_s, ticks = float(stream.time_base or 1), 0
            for packet in container.demux(stream):
                # The last of a short Vorbis file can have a negative one, stored without its sign.
                ticks += duration if (duration := packet.duration or 0) < 1 << 31 else 0
                if ticks * tick_s > most_s:
                    break
        return ticks * tick_s

    def blocks(self, stop_after_s: float, start_s: float = 0.0) -> Iterator[tuple[Samples, int]]:
        """Blocks shaped (samples, channels), each with the sample rate in Hz."""
        decoded = rate_hz = 0
        with self._open() as container:
            origin_s = self._seek(container, start_s - _PREROLL_S) if start_s > _PREROLL_S else None
            for frame in self._float_frames(container):
                rate_hz = frame.sample_rate
                if origin_s is not None:
                    decoded, origin_s = round(((frame.time or 0) - origin_s) * rate_hz), None
                block = np.asarray(frame.to_ndarray(), np.float32).reshape(frame.samples, -1)
                self._check(block, rate_hz)
                if (early := max(0, round(start_s * rate_hz) - decoded)) < len(block):
                    yield block[early:], rate_hz
                decoded += len(block)
                if decoded > stop_after_s * rate_hz:
                    return
        slack = _MP3_PADDING_SAMPLES if self._format == "mp3" else 1
        is_short = decoded + slack < self._stated_s * (rate_hz or np.inf)
        if self._length_is_exact and is_short and not start_s:
            raise self._damaged()

    def _seek(self, container: InputContainer, time_s: float) -> float | None:
        """To that moment or before. Gives the clock's time at the first sample, if it moved."""
        stream = container.streams.audio[0]
        with self._open() as unmoved:
            first = next(unmoved.decode(audio=0), None)
        if first is None or first.pts is None or not stream.time_base:
            return None
        try:
            container.seek(first.pts + int(time_s / stream.time_base), stream=stream)
        except (av.FFmpegError, OverflowError):
            return None
        return first.time

    def _float_frames(self, container: InputContainer) -> Iterator[av.AudioFrame]:
        converter = av.AudioResampler(format="flt", frame_size=_BLOCK_SAMPLES)
        bad_packets_left = _MP3_BAD_PACKETS if self._format == "mp3" else 0
        stream = container.streams.audio[0]
        for packet in container.demux(stream):
            try:
                frames = stream.decode(packet)
            except av.InvalidDataError:
                if not bad_packets_left:
                    raise
                bad_packets_left -= 1
                continue
            for frame in frames:
                yield from self._convert(converter, frame)
        yield from converter.resample(None)

    def _convert(self, converter: av.AudioResampler, frame: av.AudioFrame) -> list[av.AudioFrame]:
        try:
            return converter.resample(frame)
        except av.FFmpegError:
            raise
        except ValueError:
            raise VoiceprobeError(
                f"{self._name} changes its sample rate or channels part of the way through. "
                "Export it again as one WAV or FLAC file."
            ) from None

    def _check(self, block: Samples, rate_hz: int) -> None:
        if not MIN_SOURCE_RATE_HZ <= rate_hz <= MAX_SOURCE_RATE_HZ:
            raise VoiceprobeError(
                f"{self._name} has a sample rate of {rate_hz} Hz, outside {MIN_SOURCE_RATE_HZ} "
                f"to {MAX_SOURCE_RATE_HZ} Hz. Export it again at 16000 Hz."
            )
        # Far past full scale is as broken as NaN, and would overflow when squared.
        if not (np.abs(block) < 1e12).all():
            raise VoiceprobeError(
                f"{self._name} has samples that are not usable numbers (NaN or infinity). "
                "Export it again from the original recording."
            )

    @contextmanager
    def _open(self) -> Iterator[InputContainer]:
        self._file.seek(0)
        try:
            container = av.open(self._file, "r", options=_OPEN_OPTIONS, metadata_errors="ignore")
        except (av.FFmpegError, OSError):
            if self._file.at(0, 4).startswith((b"fLaC", b"ID3", b"OggS")):
                raise self._damaged() from None
            raise self._not_audio() from None
        with container:
            if not container.streams.audio or not container.streams.audio[0].codec_context:
                raise self._not_audio()
            try:
                yield container
            except (av.FFmpegError, OSError):
                raise self._damaged() from None

    def _not_audio(self) -> VoiceprobeError:
        return VoiceprobeError(
            f"{self._name} is not audio that can be read. "
            "Give a WAV, FLAC, MP3, Ogg, M4A or WebM file with sound in it."
        )

    def _damaged(self) -> VoiceprobeError:
        return VoiceprobeError(
            f"{self._name} is cut off or damaged: part of its audio cannot be decoded. "
            "Copy or record it again."
        )


def encoded(
    samples: Samples,
    rate_hz: int,
    container: str,
    codec: str,
    bits_per_s: int,
    *,
    codec_options: Mapping[str, str] | None = None,
    comment: str = "",
) -> bytes:
    """A whole mono file. The same samples always give the same bytes."""
    frame = av.AudioFrame.from_ndarray(to_int16(samples)[None], format="s16", layout="mono")
    frame.sample_rate, frame.pts = rate_hz, 0
    # Without "bitexact", Ogg and WebM get a random stream id.
    options = {"fflags": "+bitexact"}
    if comment and container == "adts":
        options["write_id3v2"] = "1"
    buffer = io.BytesIO()
    with av.open(buffer, "w", container, options=options) as file:
        if comment:
            file.metadata["comment"] = comment
        stream = file.add_stream(codec, rate_hz, dict(codec_options or {}), layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = bits_per_s
        file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return buffer.getvalue()
