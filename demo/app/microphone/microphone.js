// The tab's one microphone. It lives in the module, which outlasts Streamlit's reruns.

const ECHO_MS = 300;
// In blocks of 20 ms. People press a little late and let go a little early.
const PRE_ROLL_BLOCKS = 15;
const POST_ROLL_BLOCKS = 10;
const MIN_HELD_BLOCKS = 10;
const TICK_MS = 100;
const ASK_AGAIN_MS = 2000;
const NOTE_MS = 5000;
const STALLED_MS = 2000;
const SILENT_MS = 4000;
const NO_REPORT = { is_hearing: false, waiting: 0, next_number: null, delivered: 0, dropped: 0 };

// Streamlit tells a component nothing of this, but marks its root element.
const pageIsRunning = () =>
  Boolean(document.querySelector(
    '[data-test-script-state="running"], [data-test-script-state="rerunRequested"]'));
const pageIsConnected = () => Boolean(document.querySelector('[data-test-connection-state="CONNECTED"]'));
const pageIsCovered = () =>
  Boolean(document.querySelector('[data-testid="stDialog"], .vp-stage-help:not([hidden])'));

class Microphone {
  isWanted = false;
  isPushToTalk = false;
  isProcessed = false;
  report = { ...NO_REPORT };
  preRoll = [];
  heldBlocks = 0;
  postRollBlocks = 0;
  quietFromMs = 0;
  askAfterMs = 0;
  droppedUntilMs = 0;

  constructor({ onChange, onLevel }) {
    Object.assign(this, { onChange, onLevel });
  }

  get state() {
    if (this.fault) return "fault";
    if (!this.isWanted) return this.isThinking ? "thinking" : "off";
    if (!this.capture) return "opening";
    if (!this.link.isOpen) return this.link.failures > RETRY_MS.length ? "unreachable" : "connecting";
    if (this.isCovered) return "paused";
    if (performance.now() > this.capture.lastBlockMs + STALLED_MS) return "stalled";
    if (this.isMuted) return "muted";
    if (this.isHeld || this.report.is_hearing) return "hearing";
    return this.isThinking ? "thinking" : "listening";
  }

  get isThinking() {
    return this.report.waiting > 0 || this.isAnswering;
  }

  // A muted microphone gives only zeros. So does a noise gate, but not from the very start.
  get isSilent() {
    const { capture } = this;
    if (!capture) return false;
    return capture.track.muted || (!capture.hasSound && capture.lastBlockMs > capture.openedMs + SILENT_MS);
  }

  attach(data, rerun) {
    Object.assign(this, { data, rerun });
    this.pauseS ??= data.pause_s;
    this.ticker ??= setInterval(() => this.tick(), TICK_MS);
    if (data.switch_on && data.switch_on !== this.switchedOn && !this.isWanted) this.start();
    this.switchedOn = data.switch_on;
    if (this.link?.token === data.token) return;
    this.link?.close();
    this.report = { ...NO_REPORT };
    this.link = new Link(data.token, {
      onOpen: () => this.configure(),
      onReport: (report) => this.take(report),
      onClose: () => Object.assign(this.report, { is_hearing: false, waiting: 0 }),
    });
  }

  detach() {
    this.stop();
    clearInterval(this.ticker);
    this.link.close();
    this.ticker = this.link = null;
  }

  async start() {
    this.stop();
    const attempt = (this.attempt = {});
    this.isWanted = true;
    this.onChange();
    try {
      const capture = await openCapture({
        worklet: this.data.worklet,
        isProcessed: this.isProcessed,
        onBlock: (block) => this.pass(block),
        onLost: () => this.stop(this.data.faults.lost),
      });
      // It may have been switched off while the browser asked for permission.
      if (this.attempt !== attempt) return capture.close();
      const nowMs = performance.now();
      this.capture = Object.assign(capture, { openedMs: nowMs, lastBlockMs: nowMs });
      this.configure();
    } catch (error) {
      if (this.attempt === attempt) this.stop(this.data.faults[faultOf(error)]);
    }
  }

  stop(fault = null) {
    this.capture?.close();
    Object.assign(this, { fault, capture: null, attempt: null, isWanted: false });
    this.configure();
  }

  configure() {
    this.letGo();
    this.link?.order(this.capture ? "start" : "stop", this.capture ? {
      rate_hz: Math.round(this.capture.rateHz),
      pause_s: this.pauseS,
      is_push_to_talk: this.isPushToTalk,
      is_processed: this.capture.isProcessed,
    } : undefined);
    // Someone may be in mid-sentence.
    if (this.capture?.hasSent) this.link.order("interrupt");
    this.onChange();
  }

  hold(isHeld) {
    if (!this.capture || !this.isPushToTalk || isHeld === Boolean(this.isHeld)) return;
    if (isHeld && this.isMuted) return;
    this.isHeld = isHeld;
    if (!isHeld && this.heldBlocks < MIN_HELD_BLOCKS) this.configure();
    else this.postRollBlocks = isHeld ? 0 : POST_ROLL_BLOCKS;
    this.onChange();
  }

  letGo() {
    Object.assign(this, { isHeld: false, heldBlocks: 0, postRollBlocks: 0, preRoll: [] });
  }

  pass(block) {
    if (!this.capture) return;
    this.capture.lastBlockMs = performance.now();
    this.capture.hasSound ||= block.some((sample) => sample !== 0);
    if (pageIsSounding()) this.quietFromMs = performance.now() + ECHO_MS;
    const wasMuted = this.isMuted;
    this.isMuted = performance.now() < this.quietFromMs || this.link.isCongested || this.isCovered;
    this.onLevel(levelOf(block));
    if (this.isMuted) {
      if (!wasMuted) this.link.order("interrupt");
      return this.letGo();
    }
    this.capture.hasSent = true;
    if (!this.isPushToTalk) return this.link.send(block);
    this.preRoll = [...this.preRoll.slice(-PRE_ROLL_BLOCKS), block];
    if (!this.isHeld && !this.postRollBlocks) return;
    for (const held of this.preRoll.splice(0)) this.link.send(held);
    this.heldBlocks++;
    if (this.isHeld || --this.postRollBlocks) return;
    this.link.order("release");
    this.letGo();
  }

  take(report) {
    if (report.error) return this.stop(report.error);
    if (report.dropped > this.report.dropped) this.droppedUntilMs = performance.now() + NOTE_MS;
    if (report.delivered > this.report.delivered) {
      this.isAnswering = true;
      this.askAfterMs = 0;
    }
    this.report = report;
    this.advance();
  }

  tick() {
    this.isCovered = pageIsCovered();
    if (this.state === "stalled") this.capture.context.resume();
    this.renewToken();
    if (this.report.waiting) this.link.order("report");
    this.advance();
  }

  // A restarted app knows nothing of this tab until the page reruns, which it does not do by itself.
  renewToken() {
    const isConnected = pageIsConnected();
    this.wasCutOff = !isConnected || (this.wasCutOff && !this.link.isOpen);
    if (!isConnected || !this.wasCutOff || pageIsRunning() || performance.now() < this.askAfterMs) return;
    this.askAfterMs = performance.now() + ASK_AGAIN_MS;
    this.rerun("reconnected");
  }

  // A rerun would cut short the last command's answer, so the next waits for the page to rest.
  advance() {
    if (this.data.delivered >= this.report.delivered && !pageIsRunning()) {
      this.isAnswering = false;
      if (performance.now() >= this.askAfterMs && !this.isCovered) this.askForNext();
    }
    this.onChange();
  }

  askForNext() {
    if (!this.report.waiting) return;
    this.askAfterMs = performance.now() + ASK_AGAIN_MS;
    this.rerun(this.report.next_number);
  }
}
