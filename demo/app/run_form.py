"""Setting up any kind of run. The form is made from its probe's options.

What is tested, the systems and the noise have controls of their own. Each other option gets one by
its type: in view if it is a main one, and else under "More options".
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.agent_notices import offer_own_tools, warn_of_agents, warn_of_saved_agents
from voiceprobe.demo.app.condition_picker import live_condition, pick_condition, pick_scene_alone
from voiceprobe.demo.app.dataset_picker import choose_dataset, pick_tags, read_again
from voiceprobe.demo.app.fields import pick_options
from voiceprobe.demo.app.open_on_live import take_log
from voiceprobe.demo.app.saved_runs import listed_runs
from voiceprobe.demo.app.system_picker import pick_run_systems
from voiceprobe.demo.app.tool_picker import chosen_tools
from voiceprobe.demo.app.waiting import Clicks
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    kept,
    notice,
    remembered,
    show_notes,
    unlabelled,
)
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.contents import DatasetIndex, select
from voiceprobe.probes.datasets.opening import BUNDLED_NAME
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset, Sample, dataset_of, typed_sample
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.execution.run_writer import only
from voiceprobe.probes.format import count_in_words, sample_in_words
from voiceprobe.probes.kinds import KINDS, Kind
from voiceprobe.probes.options import options_in_order, options_of
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.hashes import clips_hash, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.conversation.findings import MODE_WORDS
from voiceprobe.probes.suite.conversation.probe import Written
from voiceprobe.probes.suite.options import (
    Noise,
    Pace,
    Scene,
    Selection,
    Subject,
    Synthesis,
    Systems,
    SystemSettings,
)
from voiceprobe.probes.suite.probe import Probe, probe_of
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, RULE_SETS
from voiceprobe.tools_registry.tools import Registry

_PAGE_KEYS = {"Probes": "probes", "Benchmark": "benchmark", "Conversation": "converse"}
_TAKE, _DATASET, _SAVED_RUN = "The take on Live", "A data set", "A run"
_FIRST_PROBES_LIMIT = 12
_ADD_AUDIO = "You can give a set voices on the Collect page."
_NEED_AUDIO = ("sweep", "breakpoint", "endpointing", "timing")
_SAVED_NOISE_KEPT = "Samples that were saved with noise get it again."
_SAVED_NOISE_REPLACED = "This replaces the noise that samples were saved with."


def kinds_on(page: str) -> list[Kind]:
    kinds = [kind for kind in KINDS if kind.page == page]
    return [kind for kind in kinds if not is_shared() or probe_of(kind).is_for_visitors]


def choose_saved_run(kind: str, run: SavedRun) -> None:
    """From another page, before going to the Probes page."""
    chosen = {"probes-kind": kind, f"{kind}-subject": _SAVED_RUN, "probes-run": str(run.path)}
    st.session_state.update(chosen)


class StartBar:
    """The foot of a form. A click must count though it also ends the typing in a box above.

    So the button keeps its place on the screen and among the elements, and is never disabled.
    """

    def __init__(self, page_key: str) -> None:
        self._key, self._bar = page_key, st.container(key="start-bar", gap="xsmall")
        self.notes = self._bar.container(gap="xsmall", key="start-notes")
        self._clicks = Clicks.of(f"{page_key}-start-clicks")
        if self._clicks.is_due:
            read_again(f"{page_key}-set")

    def offer(self, label: str) -> bool:
        """Whether it was pressed."""
        look: dict[str, Any] = {"key": f"{self._key}-start", "icon": ":material/play_arrow:"}
        self._bar.button(label, type="primary", width="stretch", on_click=self._clicks.note, **look)
        return self._clicks.take()

    def refuse(self, why: str) -> None:
        with self.notes:
            notice(why, "doubtful")
        self.offer("Start")


def show_form(page: str) -> Path | None:
    """The run's folder, if one was started just now."""
    body, bar = st.container(key="form-body"), StartBar(_PAGE_KEYS[page])
    with body:
        form = Form(_pick_kind(page, steps := count(1)), bar)
        try:
            heading("Choose what to test", step=next(steps))
            if not form.pick_subject():
                raise VoiceprobeError("Choose a test set that opens, and a system.")
            heading("Set it up", step=next(steps))
            form.pick_the_rest()
            return form.offer_start()
        except VoiceprobeError as error:
            bar.refuse(str(error))
            return None


def _pick_kind(page: str, steps: Iterator[int]) -> Kind:
    kinds = {kind.name: kind for kind in kinds_on(page)}
    name = next(iter(kinds))
    if len(kinds) > 1:
        if page == "Probes":
            heading("Choose a probe", step=next(steps))
        look = unlabelled(f"{_PAGE_KEYS[page]}-kind")
        name = (
            st.pills(
                "Probe",
                list(kinds),
                default=name,
                required=True,
                format_func=lambda n: kinds[n].title,
                **look,
            )
            or name
        )
        if page == "Probes":
            caption(kinds[name].about)
    return kinds[name]


class Form:
    def __init__(self, kind: Kind, bar: StartBar | None = None) -> None:
        self._bar = bar or StartBar(_PAGE_KEYS[kind.page])
        self.kind, self.probe = kind, probe_of(kind)
        self.values: dict[str, Any] = {}
        """By name, of each option that a control has answered for."""
        self._options = options_of(self.probe)
        # The probes share their subject, systems and seed, and each keeps its other options.
        self._page = _PAGE_KEYS[kind.page]
        self._key = kind.name if kind.page == "Probes" else self._page
        self._index: DatasetIndex | None = None
        self._is_of_a_run = False
        self._left_out: tuple[bool, int] | None = None
        self._by_the_systems: DeltaGenerator | None = None

    def pick_subject(self) -> bool:
        """Whether there is something to test, and something to test with."""
        samples = st.container(gap="xsmall")
        if self.kind.mends:
            with samples:
                self._pick_run_to_mend()
            return True
        with samples:
            source = self._pick_source() if issubclass(self.probe, Subject) else _DATASET
            if source == _SAVED_RUN:
                self._is_of_a_run, self.values["subject"] = True, _pick_saved_run()
                return True
        has_systems = issubclass(self.probe, Systems)
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            if has_systems:
                self.values["system"] = pick_run_systems(self._page)
            about = "The same number picks the same samples and the same stretch of noise."
            look = kept(f"{self._page}-seed")
            seed = st.number_input("Seed", step=1, width=70, help=about, **look)
        self.values["seed"] = int(seed)
        self._by_the_systems = st.container(key="notices-agents", gap="xsmall")
        with samples:
            if source == _TAKE:
                self._pick_take()
            elif not issubclass(self.probe, Subject) and self._options["dataset"].default is None:
                self.values["tools"] = _live_tools()
                caption("With the tools chosen on the Live page.")
            elif not self._pick_dataset():
                return False
        return not has_systems or bool(self.values["system"])

    def pick_the_rest(self) -> None:
        offered = options_of(Pace) if self._is_of_a_run else self._options
        rest = [
            each
            for _, each in options_in_order(self.probe)
            if each.name in offered and each.name not in self.values
        ]
        own, noise = st.container(), st.container()
        if not self._is_of_a_run:
            with noise:
                self._pick_noise()
        for place, holder in ("main", own), ("more", st.expander("More options")):
            with holder:
                here = [
                    o for o in rest if o.name not in self.values and self._place(o.name) == place
                ]
                self.values |= pick_options([o for o in here if o.name not in _CUSTOM], self._key)
                for name in (each.name for each in here if each.name in _CUSTOM):
                    self.values[name] = _CUSTOM[name](self, f"{self._key}-{name}")

    def offer_start(self) -> Path | None:
        out = new_run_path()
        probe = self.probe(**self.values, out=out)
        systems = probe.systems() if isinstance(probe, Systems) else []
        # Kept, since drawing from a large set and checking its labels is too slow for each click.
        asked = (
            self.kind,
            self._order(lambda dataset: self._index or _digest(dataset), "noise"),
            self._left_out,
        )
        dataset, warnings = remembered(
            f"{self._page}-drawn", asked, partial(_preview, probe, systems)
        )
        # By the systems, since the end of the form may be out of view.
        with self._by_the_systems or st.container(key="notices-agents"):
            said = warn_of_agents(systems)
            if self._index is None:  # The tools are those of the Live page, and no data set's.
                offer_own_tools(systems)
        show_notes([warning for warning in warnings if warning not in said])
        answers = self._index.contents["answers"] if self._index and systems else None
        if self._index and answers == len(self._index.dataset.samples):
            raise VoiceprobeError("This set holds only answers, so there is nothing to run.")
        self._refuse_what_would_fail(dataset)
        if not self._bar.offer(f"Start: {probe.size(dataset, systems)}"):
            return None
        title = ": ".join(filter(None, [self.kind.title, Path(dataset.source).name]))
        work = partial(run_probe, _with_built(probe, systems))
        job = start_job(title, out, work, (self.kind, self._order(_digest)))
        job.take = dataset if dataset.kind == TAKE_KIND else None
        return job.folder

    @property
    def own_rules(self) -> str:
        keeps = self._index and self.probe.keeps_datasets_rules
        return self._index.dataset.rules if self._index and keeps else DEFAULT_RULES

    def _place(self, name: str) -> str:
        is_benchmarks_rules = name == "rules" and self.kind.is_benchmark
        return "main" if is_benchmarks_rules else self._options[name].place

    def _order(self, identify: Callable[[Dataset], object], *left_out: str) -> object:
        """All that the work depends on, in a form that can be compared."""

        def plain(value: object) -> object:
            if isinstance(value, Dataset):
                return identify(value)
            return value.fingerprint if isinstance(value, Registry) else value

        return {name: plain(value) for name, value in self.values.items() if name not in left_out}

    def _answer_for(self, *names: str) -> None:
        """Options that a control of ours has built into another's value."""
        self.values |= {
            name: self._options[name].default for name in names if name in self._options
        }

    def _pick_source(self) -> str:
        sources = [_TAKE, _DATASET, *([_SAVED_RUN] if self.probe.takes_runs else [])]
        key = f"{self._key if self.probe.takes_runs else self._page}-subject"
        st.session_state.setdefault(key, _TAKE if take_log().current else _DATASET)
        look = unlabelled(key, width="stretch")
        return str(st.segmented_control("Subject", sources, required=True, **look))

    def _pick_run_to_mend(self) -> None:
        run = SavedRun(_pick_saved_run(takes_mends=True))
        self.values["subject"] = run.path
        self._answer_for("system", "seed", *([] if self.kind.name == "descriptions" else ["tools"]))
        if run.traits.mends:
            caption("This fix is added to that one, and tested on the same half of the samples.")
        else:
            if len(run.systems) > 1:
                look = kept(f"mend-system-{run.name}")
                self.values["system"] = st.selectbox("System", run.systems, **look)
            about = "It decides which half of the samples is kept back to test the fix on."
            seed = st.number_input("Seed", step=1, width=70, help=about, **kept("mend-seed"))
            self.values["seed"] = int(seed)
        if "after" in self._options:
            warn_of_saved_agents(map(run.spec, run.systems))

    def _pick_take(self) -> None:
        if (take := take_log().current) is None:
            raise VoiceprobeError("There is no take yet. Speak or play one on the Live page.")
        tools = take.sample.tools if take.keeps_tools else _live_tools()
        sample = replace(take.sample, tools=tools, expectation=take.label_among(tools))
        words = sample_in_words(sample)
        about = take.origin + ("" if sample.expectation else ", with no expected call")
        st.html(PIECES.take("" if words == sample.sample_id else words, about))
        if sample.turns[-1].text is None:
            said = st.text_input("What the take says", key=f"probes-words-{take.number}")
            text = typed_sample(said, tools).turns[0].text if said.strip() else None
            sample = replace(
                sample, turns=(*sample.turns[:-1], replace(sample.turns[-1], text=text))
            )
        self._answer_for("text", "expect", "tools", "where", "limit")
        self.values["subject"] = dataset_of(sample)

    def _pick_dataset(self) -> bool:
        has_tags = issubclass(self.probe, Selection)
        opened = choose_dataset(f"{self._page}-set", BUNDLED_NAME if has_tags else "", has_tags)
        if opened is None:
            if not has_tags:
                caption(
                    "Give a scripted conversation, such as examples/conversation.jsonl in "
                    "voiceprobe's repository, or the folder of an Audio Arena set."
                )
            return False
        self._index = opened.index
        self.values[self.probe.subject_name()] = opened.index.dataset
        if not has_tags:
            return True
        if self.kind.is_benchmark:
            _show_untested(opened.index)
        self._answer_for("text", "expect", "tools")
        self.values["where"] = pick_tags(opened)
        if self.kind.page == "Probes":
            st.session_state.setdefault("probes-limit", _FIRST_PROBES_LIMIT)
        self.values["limit"] = st.number_input(
            "At most",
            min_value=1,
            value=None,
            step=10,
            placeholder="All samples",
            help=self._options["limit"].tooltip,
            **kept(f"{self._page}-limit"),
        )
        return True

    def _pick_noise(self) -> None:
        if not issubclass(self.probe, Scene):
            return
        self._answer_for(
            "effects", "second_speaker", "second_level_db", "second_offset_s", "second_call"
        )
        if not issubclass(self.probe, Noise):
            scene = pick_scene_alone(self._key)
            self.values |= {"effects": scene.effects, "second_speaker": scene.second_speaker}
            return
        condition = pick_condition(
            self._key,
            has_level=self._options["snr_db"].place != "nowhere",
            offers_text="as_text" in self._options,
            on_live=live_condition(take_log()) if self.kind.page == "Probes" else None,
        )
        self._answer_for("snr_db")
        self.values["noise"] = condition
        if "as_text" in self._options:
            self.values["as_text"] = condition.as_text
        if (
            self.kind.is_benchmark
            and self._index
            and self._index.has_saved_noise
            and not condition.as_text
        ):
            caption(_SAVED_NOISE_KEPT if condition.is_clean else _SAVED_NOISE_REPLACED)
        if self._index and self._runs_as_given and not self.kind.has_turns:
            self._offer_those_that_fit(self._index.dataset, condition)

    @property
    def _runs_as_given(self) -> bool:
        """Other probes speak the words themselves, or leave out what has no audio."""
        is_noisy = issubclass(self.probe, Noise) and self._options["snr_db"].place != "nowhere"
        return is_noisy and not issubclass(self.probe, Synthesis)

    def _offer_those_that_fit(self, whole: Dataset, condition: Condition) -> None:
        if condition.is_clean and not condition.as_text:
            return
        samples = select(whole, self.values["where"]).samples
        fit = [sample for sample in samples if _fits(sample, condition)]
        if not 0 < len(fit) < len(samples):
            return
        with self._bar.notes:
            caption(_why_unfit(len(samples) - len(fit), len(samples), "sample", condition))
            which = "with text" if condition.as_text else "with audio"
            if st.checkbox(f"Run only the {len(fit):,} {which}", True, **kept(f"{self._page}-fit")):
                self._left_out = condition.as_text, len(fit)
                self.values[self.probe.subject_name()] = only(whole, fit)

    def _refuse_what_would_fail(self, dataset: Dataset) -> None:
        samples, condition = dataset.samples, self.values.get("noise")
        if self._runs_as_given and isinstance(condition, Condition):
            noun = "turn" if self.kind.has_turns else "sample"
            sent = (replace(s, turns=s.turns[-1:]) if self.kind.has_turns else s for s in samples)
            if unfit := sum(not _fits(sample, condition) for sample in sent):
                raise VoiceprobeError(_why_unfit(unfit, len(samples), noun, condition))
        if self.kind.name in _NEED_AUDIO and not any(sample.has_audio for sample in samples):
            raise VoiceprobeError(f"This probe needs audio, and you chose only text. {_ADD_AUDIO}")


def _fits(sample: Sample, condition: Condition) -> bool:
    return sample.has_text if condition.as_text else condition.is_clean or sample.has_audio


def _why_unfit(unfit: int, total: int, noun: str, condition: Condition) -> str:
    some = f"{unfit:,} of {count_in_words(total, noun)}"
    if condition.as_text:
        return f"There is no text to send for {some}."
    return f"Noise needs audio, and there is none for {some}. {_ADD_AUDIO}"


def _preview(probe: Probe, systems: Sequence[System]) -> tuple[Dataset, list[str]]:
    dataset = probe.draw(probe.open())
    return dataset, probe.warnings(dataset, systems)


def _with_built(probe: Probe, systems: Sequence[System]) -> Probe:
    """The systems run as the page shows them. Built anew, they would take the set's language."""
    if not systems:
        return probe
    applied = options_of(SystemSettings).keys() | {"compare_front_end"}
    values = {name: value for name, value in probe.changed().items() if name not in applied}
    values["system"] = systems
    return type(probe)(**values)


def _digest(dataset: Dataset) -> object:
    return dataset.source, rows_hash(dataset.samples), clips_hash(dataset.samples)


def _live_tools() -> Registry:
    if (tools := chosen_tools()) is None:
        raise VoiceprobeError("The Live page waits for your tools. Give them, or choose others.")
    return tools.registry


def _run_labels(takes_mends: bool = False) -> dict[str, str]:
    return {
        str(run.path): listed.label
        for run, listed in listed_runs().items()
        if run.traits.asks_once or (takes_mends and run.traits.mends)
    }


def _pick_saved_run(takes_mends: bool = False) -> Path:
    if not (labels := _run_labels(takes_mends)):
        raise VoiceprobeError("There is no saved benchmark or sweep yet. Run one first.")
    path = st.selectbox("Run", list(labels), format_func=labels.__getitem__, **kept("probes-run"))
    caption("Its samples and systems are used again. The run itself is not changed.")
    return Path(path if path in labels else next(iter(labels)))


def _show_untested(index: DatasetIndex) -> None:
    is_unlabelled = index.contents["unlabelled"] == len(index.dataset.samples)
    if index.tools is None or index.has_bundled_tools or is_unlabelled:
        return
    if any((gaps := index.untested).values()):
        counts = (count_in_words(len(gaps[f"{kind}s"]), kind) for kind in ("tool", "argument"))
        with st.expander(f"With no test: {' and '.join(counts)}"):
            st.html(PIECES.gaps(gaps))


def _pick_rules(form: Form, key: str) -> str:
    own, names = form.own_rules, list(RULE_SETS)
    mark = " (the data set's own)" if form.probe.keeps_datasets_rules else ""
    rules: str = st.selectbox(
        "Scoring rules",
        names,
        names.index(own) if own in names else 0,
        format_func=lambda name: name + mark if name == own else name,
        **kept(f"{key}-{own}"),
    )
    caption(RULE_SETS[rules].description)
    return rules


def _pick_mode(form: Form, key: str) -> str:
    modes, look = list(MODE_WORDS), unlabelled(key)
    mode: str = st.segmented_control(
        "Mode", modes, format_func=str.capitalize, default=modes[0], required=True, **look
    )
    caption(MODE_WORDS[mode])
    return mode


def _pick_preamble(form: Form, key: str) -> Written | None:
    label = "The system prompt's opening, with today's date"
    return Written(st.text_area(label, placeholder="The set's own", **kept(key)).strip()) or None


def _pick_after(form: Form, key: str) -> str | None:
    labels = _run_labels()
    return st.selectbox(
        "The run with the fix",
        list(labels),
        None,
        labels.__getitem__,
        placeholder="None: try the fix here",
        help="For an agent that only you can change: its run of the same rows, once it is mended.",
        **kept(key),
    )


_CUSTOM: Mapping[str, Callable[[Form, str], object]] = {
    "rules": _pick_rules,
    "after": _pick_after,
    "mode": _pick_mode,
    "preamble": _pick_preamble,
}
"""By name, the options for which the usual control will not do."""
