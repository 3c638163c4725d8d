"""The stage's heading, its line of speech and noise, and a card for each system."""

from collections.abc import Sequence
from html import escape

from voiceprobe.demo.present import words
from voiceprobe.demo.present.devices.scene import idle_scene_html, scene_html
from voiceprobe.demo.wording import reply_in_words
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.live.devices import Device
from voiceprobe.probes.live.playlists.performance import Card
from voiceprobe.probes.live.playlists.show import (
    FAINTEST_SNR_DB,
    LOUDEST_SNR_DB,
    NOISE_STEP_DB,
    Show,
)
from voiceprobe.probes.result import Result

_LONG_CHARACTERS = 70


def heading_html(show: Show) -> str:
    count, caption = len(show.playlist.moments), show.moment.caption
    follows = " · follows on from the last" * show.playlist.follows_up(show.index)
    return (
        f'<div class="vp-stage-top"><span>{escape(show.playlist.title)}</span>'
        f'<span class="vp-stage-count">{show.index + 1} of {count}{follows}</span></div>'
        f'<div class="vp-stage-caption{_long(caption)}" role="heading" aria-level="1">'
        f"{escape(caption)}</div>"
    )


def speech_html(who: str, said: str, condition: Condition, snr_db: float | None) -> str:
    level = words.noise_level(condition, snr_db)
    return (
        '<div class="vp-stage-inputs"><div class="vp-stage-said">'
        f'<div class="vp-stage-label">{escape(who)}</div>'
        f'<div class="vp-stage-quote{_long(said)}">{escape(said)}</div></div>'
        f'<div class="vp-stage-noise">{_meter_html(snr_db)}'
        f"<div><b>{escape(words.noise_name(condition))}</b>"
        f"<span>{escape(level)}</span></div></div></div>"
    )


def cards_html(show: Show, cards: Sequence[Card], is_waiting_for_guest: bool) -> str:
    shown = "".join(_card_html(card, show.device, is_waiting_for_guest) for card in cards)
    return (
        f'<div class="vp-stage-cards vp-of-{len(cards)}" data-moment="{show.index + 1}">'
        f"{shown}</div>"
    )


def message_html(title: str, text: str) -> str:
    return f'<div class="vp-stage-message"><b>{escape(title)}</b><span>{escape(text)}</span></div>'


def _card_html(card: Card, device: Device, is_waiting_for_guest: bool) -> str:
    """An answer lies over the waiting picture, and the page uncovers it when the audio ends."""
    idle = idle_scene_html(card.before, (card.did and card.did.device) or device, "stage")
    word, why = ("Ready", "Waiting for a command.") if is_waiting_for_guest else _waiting(card)
    layers = _layer_html("vp-stage-waiting", _banner_html("neutral", "…", word, why), idle)
    if result := card.result:
        badge = words.verdict_badge(result)
        why = words.verdict_reason(result)
        scene = idle
        if result.status == "error":
            why += _way_on(card)
        elif card.did:
            scene = scene_html(card.did, card.asked, "stage")
        story = _banner_html(badge.tone, badge.icon, badge.word, why) + _heard_html(result)
        layers += _layer_html("vp-stage-answer", story, scene)
    verdict = f' data-verdict="{card.result.verdict}"' if card.result else ""
    return (
        f'<div class="vp-stage-card{" vp-recorded" * bool(card.recorded)}"{verdict}>'
        f'<div class="vp-stage-system"><b>{escape(card.system.name)}</b>'
        f"<span>{words.system_in_words(card.system)}</span>{_time_html(card)}</div>"
        f'{_recorded_html(card)}<div class="vp-stage-layers">{layers}</div></div>'
    )


def _waiting(card: Card) -> tuple[str, str]:
    word = "Starting up" if card.is_loading else "Listening"
    if card.is_late:
        return "No answer yet", f"This is taking a while.{_way_on(card)}"
    return word, ""


def _way_on(card: Card) -> str:
    if card.has_recording:
        return " Press P for its answer in rehearsal."
    return " Press A to try again." if card.result else ""


def _layer_html(kind: str, story_html: str, picture_html: str) -> str:
    return (
        f'<div class="vp-stage-layer {kind}"><div class="vp-stage-story">{story_html}</div>'
        f'<div class="vp-stage-scene">{picture_html}</div></div>'
    )


def _banner_html(tone: str, icon: str, word: str, why: str) -> str:
    return (
        f'<div class="vp-stage-verdict vp-{tone}" role="status">'
        f'<span class="vp-stage-icon" aria-hidden="true">{icon}</span>'
        f"<div><b>{word}</b><span>{escape(why)}</span></div></div>"
    )


def _heard_html(result: Result) -> str:
    """A model that hears the audio itself has no transcript, and may have a reply."""
    label, text = "It heard", result.prediction.transcript
    if not text and not result.calls and result.status == "ok":
        label, text = "It replied", reply_in_words(result)
    if not text:
        return ""
    return (
        f'<div class="vp-stage-heard{_long(text)}"><span class="vp-stage-label">{label}</span> '
        f"<q>{escape(text)}</q></div>"
    )


def _time_html(card: Card) -> str:
    total_ms = card.result.prediction.timing_ms.get("total") if card.result else None
    if total_ms is None or card.result is None or card.result.overlapped:
        return ""
    return f'<span class="vp-stage-time">answered in {total_ms / 1000:.1f} s</span>'


def _recorded_html(card: Card) -> str:
    if card.recorded is None and card.builds_on_recording:
        return (
            '<div class="vp-stage-recorded vp-doubtful" role="note">'
            "<b>Builds on a recording.</b> An earlier answer was not live.</div>"
        )
    if card.recorded is None:
        return ""
    return (
        '<div class="vp-stage-recorded vp-doubtful" role="note"><b>Recorded, not live.</b> '
        f"From the rehearsal of {words.date_in_words(card.recorded)}.</div>"
    )


def _meter_html(snr_db: float | None) -> str:
    count = round((FAINTEST_SNR_DB - LOUDEST_SNR_DB) / NOISE_STEP_DB) + 1
    lit = 0 if snr_db is None else max(round((FAINTEST_SNR_DB - snr_db) / NOISE_STEP_DB) + 1, 1)
    bars = "".join(
        f'<i class="{"vp-lit" * (bar < lit)}" style="height:{20 + 80 * bar // (count - 1)}%"></i>'
        for bar in range(count)
    )
    return f'<div class="vp-stage-meter" aria-hidden="true">{bars}</div>'


def _long(text: str) -> str:
    return " vp-long" * (len(text) > _LONG_CHARACTERS)
