// The stage's keys and buttons, and the audio that the room hears.
// The space bar is left alone: it belongs to push-to-talk.

const CONTROLS = [
  { name: "back", cap: "←", label: "Back", keys: ["ArrowLeft", "PageUp"], help: "The moment before. Page Up works too." },
  { name: "next", cap: "→", label: "Next", keys: ["ArrowRight", "PageDown"], help: "The next moment. Page Down works too." },
  { name: "louder", cap: "↑", label: "More noise", keys: ["ArrowUp"], help: "The same recording, with the noise 5 dB louder." },
  { name: "quieter", cap: "↓", label: "Less noise", keys: ["ArrowDown"], help: "The same recording, with the noise 5 dB quieter." },
  { name: "again", cap: "A", label: "Play again", keys: ["a"], help: "Hear it again. A model that failed gets another try." },
  { name: "recorded", cap: "P", label: "Recorded", keys: ["p"], help: "Where a model fails or hangs, its answer in rehearsal. Again for live." },
  { name: "listen", cap: "L", label: "Listen", keys: ["l"], help: "Switch the microphone on for a guest. It goes off after one command." },
  { name: "reset", cap: "0", label: "Reset", keys: ["0"], help: "This moment as arranged. A guest's voice is forgotten." },
  { name: "theme", cap: "T", label: "Theme", keys: ["t"], help: "Light or dark." },
  { name: "screen", cap: "F", label: "Full screen", keys: ["f"], help: "Fill the screen, or stop filling it." },
  { name: "help", cap: "H", label: "Help", keys: ["h", "?"], help: "Show or hide this list." },
  { name: "leave", cap: "Q", label: "Leave", keys: ["q"], help: "Back to the preflight." },
];
const page = document.documentElement;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function helpSheet() {
  const rows = [...CONTROLS, { cap: "Space", label: "Talk", help: "Hold it to speak, in push-to-talk." }];
  const lines = rows.flatMap(({ cap, label, help }) => [
    element("kbd", "", cap), element("b", "", label), element("span", "", help),
  ]);
  const sheet = element("div", "vp-stage-help", element("div", "", ...lines));
  sheet.hidden = true;
  sheet.setAttribute("role", "dialog");
  sheet.setAttribute("aria-label", "Keys");
  sheet.onclick = () => (sheet.hidden = true);
  return sheet;
}

function switchTheme() {
  const isDark = getComputedStyle(document.querySelector(".stApp")).colorScheme === "dark";
  page.dataset.vpStageTheme = isDark ? "light" : "dark";
}

function switchFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen?.();
  change?.catch(() => {});
}

class Remote {
  constructor(parent) {
    // On the page, where the microphone looks for playing audio.
    this.audio = element("audio", "");
    this.audio.onended = this.audio.onerror = () => this.playNext();
    this.queue = [];
    this.help = helpSheet();
    const buttons = CONTROLS.map(({ name, cap, label, help }) => {
      const button = element("button", "", element("kbd", "", cap), element("span", "", label));
      button.title = help;
      button.setAttribute("aria-label", label);
      button.onclick = (event) => {
        // A clicked button that kept the focus would take the space bar.
        if (event.detail) button.blur();
        this.obey(name);
      };
      return button;
    });
    this.root = element("div", "vp-stage-remote", ...buttons, this.audio, this.help);
    parent.append(this.root);
    this.listening = new AbortController();
    const options = { capture: true, signal: this.listening.signal };
    window.addEventListener("keydown", (event) => this.onKey(event), options);
    // A restarted app would miss the first key, since it has yet to draw the stage.
    this.reconnecting = new MutationObserver(([{ target }]) => {
      if (target.dataset.testConnectionState === "CONNECTED") this.send("command", "redraw");
    });
    this.reconnecting.observe(document.querySelector(".stApp"), { attributeFilter: ["data-test-connection-state"] });
  }

  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const box = event.target.closest?.("input[type=text], textarea");
    if (event.key === "Escape") this.help.hidden = true;
    // After Enter the keys are the stage's again. The wait lets the form take the text first.
    if (box && ["Enter", "Escape"].includes(event.key)) setTimeout(() => box.blur());
    if (box && !event.key.startsWith("Page")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const control = CONTROLS.find(({ keys }) => keys.includes(key));
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.obey(control.name);
  }

  obey(name) {
    if (name === "theme") switchTheme();
    else if (name === "screen") switchFullScreen();
    else if (name === "help") this.help.hidden = !this.help.hidden;
    else this.send("command", name);
  }

  update({ cue, clips, plays }) {
    if (cue === this.cue) return;
    this.cue = cue;
    this.queue = plays ? [...clips] : [];
    this.playNext();
  }

  playNext() {
    const clip = this.queue.shift();
    this.audio.pause();
    // While this is set, the cards keep their answers covered.
    page.toggleAttribute("data-vp-stage-playing", Boolean(clip));
    if (!clip) return;
    this.audio.src = `data:audio/wav;base64,${clip}`;
    this.audio.play().catch((error) => {
      if (error.name !== "AbortError") page.removeAttribute("data-vp-stage-playing");
    });
  }

  close() {
    this.listening.abort();
    this.reconnecting.disconnect();
    this.queue = [];
    this.playNext();
    this.root.remove();
    if (document.fullscreenElement) switchFullScreen();
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  const remote = (parentElement.vpRemote ??= new Remote(parentElement));
  remote.send = setTriggerValue;
  remote.update(data);
  return () => {
    remote.close();
    delete parentElement.vpRemote;
  };
}
