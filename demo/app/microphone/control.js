// What the microphone looks like, and its buttons and keys.

const BARS = 48;
const BLOCKS_PER_BAR = 3;
const WORDS = {
  off: ["Microphone off", "Switch it on, then just talk."],
  fault: ["No microphone", "Press to try again."],
  opening: ["Opening the microphone", "Allow it if the browser asks."],
  connecting: ["Reconnecting", "Nothing is heard until the app answers."],
  unreachable: ["Not connected", "Nothing is heard. It keeps trying."],
  paused: ["Paused", "It listens again when you close the dialog."],
  stalled: ["Not listening", "The browser sends no sound. Click the page."],
  listening: ["Listening", "Say a command. A pause ends it."],
  hearing: ["Hearing you", "Pause when you are done."],
  thinking: ["Thinking", "You can say the next one."],
  muted: ["Not listening", "It waits while the page plays sound."],
};
const PUSH_WORDS = {
  off: ["Microphone off", "Switch it on, then hold to talk."],
  listening: ["Ready", "Nothing is sent until you hold."],
  hearing: ["Hearing you", "Let go when you are done."],
};
const DEAF = ["unreachable", "paused", "stalled"];
const TYPING = "textarea, select, [contenteditable], input:not([type=range], .vp-mic *)";
const CONTROL_HTML = `
  <div class="vp-mic-face">
    <button class="vp-mic-switch" role="switch" aria-label="Microphone">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <rect x="9" y="3" width="6" height="11.5" rx="3"/>
        <path d="M5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3"/>
        <path class="vp-mic-slash" d="M4 4l16 16"/>
      </svg>
    </button>
    <div class="vp-mic-words"><b role="status"></b><span></span></div>
    <div class="vp-mic-level" aria-hidden="true">${"<i></i>".repeat(BARS)}</div>
  </div>
  <button class="vp-mic-hold">Hold to talk <kbd>Space</kbd></button>
  <div class="vp-mic-note vp-notice vp-doubtful" role="alert"></div>
  <div class="vp-mic-queue"><span></span><button>Skip ahead</button></div>
  <div class="vp-mic-options">
    <label><input type="checkbox" name="push">Push to talk</label>
    <label title="The browser's noise suppression, echo cancellation and gain control. With them on, the system hears cleaner audio than the microphone gave."
      ><input type="checkbox" name="processed">Browser clean-up</label>
    <label class="vp-mic-pause" title="How long a silence ends a command"
      >Pause<input type="range" name="pause" min="0.3" max="2" step="0.1"><output></output></label>
  </div>`;

class Control {
  root = Object.assign(document.createElement("div"), { className: "vp-mic", innerHTML: CONTROL_HTML });
  bars = this.root.querySelectorAll(".vp-mic-level i");
  levels = Array(BARS).fill(0);
  pending = [];
  microphone = new Microphone({
    onChange: () => this.draw(),
    onLevel: (level) => this.drawLevel(level),
  });

  constructor() {
    const { microphone } = this;
    const on = (selector, type, act) => this.part(selector).addEventListener(type, act);
    on(".vp-mic-switch", "click", () => (microphone.isWanted ? microphone.stop() : microphone.start()));
    on(".vp-mic-queue button", "click", () => microphone.askForNext());
    on(".vp-mic-hold", "pointerdown", (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      microphone.hold(true);
    });
    on(".vp-mic-hold", "lostpointercapture", () => microphone.hold(false));
    on(".vp-mic-hold", "contextmenu", (event) => event.preventDefault());
    on("[name=push]", "change", ({ target }) => {
      microphone.isPushToTalk = target.checked;
      microphone.configure();
    });
    on("[name=processed]", "change", ({ target }) => {
      microphone.isProcessed = target.checked;
      if (microphone.isWanted) microphone.start();
    });
    on("[name=pause]", "input", ({ target }) => (microphone.pauseS = target.valueAsNumber));
    on("[name=pause]", "change", () => microphone.configure());
    for (const type of ["keydown", "keyup"]) addEventListener(type, (key) => this.press(key), true);
    addEventListener("blur", () => microphone.hold(false));
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  press(event) {
    const { microphone } = this;
    if (event.code !== "Space" || !microphone.isPushToTalk || !microphone.capture) return;
    if (microphone.isCovered && !microphone.isHeld) return;
    if (!microphone.isHeld && event.composedPath()[0].matches?.(TYPING)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) microphone.hold(event.type === "keydown");
  }

  draw() {
    const { state, isPushToTalk, isWanted, pauseS, report } = this.microphone;
    const note = this.note();
    const look = JSON.stringify([state, isPushToTalk, isWanted, pauseS, report.waiting, note]);
    if (look === this.look) return;
    this.look = look;
    const [title, hint] = (isPushToTalk && PUSH_WORDS[state]) || WORDS[state];
    Object.assign(this.root.dataset, { state, push: isPushToTalk, on: isWanted, deaf: DEAF.includes(state) });
    // A dialog may cover the control itself.
    document.body.toggleAttribute("data-vp-mic-paused", state === "paused");
    this.part(".vp-mic-switch").setAttribute("aria-checked", isWanted);
    this.part(".vp-mic-words b").textContent = title;
    this.part(".vp-mic-words span").textContent = hint;
    this.part(".vp-mic-note").textContent = note;
    this.part(".vp-mic-hold").disabled = !this.microphone.capture;
    this.part(".vp-mic-queue").hidden = report.waiting < 2;
    this.part(".vp-mic-queue span").textContent = `${report.waiting} commands wait their turn.`;
    this.part("[name=pause]").value = pauseS;
    this.part("[name=pause]").disabled = isPushToTalk;
    this.part("output").textContent = `${pauseS.toFixed(1)} s`;
    if (!isWanted) this.drawBars(this.levels.fill(0));
  }

  note() {
    const { fault, link, data, droppedUntilMs, isSilent } = this.microphone;
    if (fault) return fault;
    if (link?.failures > RETRY_MS.length) return pageIsConnected() ? data.faults.unreachable : data.faults.stopped;
    if (performance.now() < droppedUntilMs) return "That was not heard in full, so it was not run. Say it again.";
    return isSilent ? data.faults.silent : "";
  }

  drawLevel(level) {
    if (this.pending.push(level) < BLOCKS_PER_BAR) return;
    this.levels = [...this.levels.slice(1), Math.max(...this.pending.splice(0))];
    this.drawBars(this.levels);
  }

  drawBars(levels) {
    this.bars.forEach((bar, index) => (bar.style.height = `${Math.round(levels[index] * 100)}%`));
  }
}
