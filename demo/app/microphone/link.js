// The WebSocket to the app, on the page's own origin. It comes back by itself.

const RETRY_MS = [200, 500, 1000, 2000];
// About 8 s of audio. Anything older would be answered too late to be wanted.
const MAX_UNSENT_BYTES = 256_000;

class Link {
  failures = 0;

  constructor(token, { onOpen, onReport, onClose }) {
    Object.assign(this, { token, onOpen, onReport, onClose });
    this.connect();
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  get isCongested() {
    return this.socket.bufferedAmount > MAX_UNSENT_BYTES;
  }

  connect() {
    const scheme = location.protocol === "https:" ? "wss:" : "ws:";
    const page = location.pathname.replace(/\/$/, "");
    const address = `${scheme}//${location.host}${page}/voiceprobe/microphone`;
    this.socket = new WebSocket(address, ["voiceprobe", this.token]);
    this.socket.onopen = () => {
      this.failures = 0;
      this.onOpen?.();
    };
    this.socket.onmessage = ({ data }) => this.onReport?.(JSON.parse(data));
    this.socket.onclose = () => {
      const waitMs = RETRY_MS[this.failures++] ?? RETRY_MS.at(-1);
      this.retry = setTimeout(() => this.connect(), waitMs);
      this.onClose?.();
    };
  }

  order(what, settings) {
    this.send(JSON.stringify({ do: what, settings }));
  }

  send(message) {
    if (this.isOpen) this.socket.send(message);
  }

  close() {
    clearTimeout(this.retry);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close(1000);
  }
}
