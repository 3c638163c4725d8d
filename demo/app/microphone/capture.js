// Opening the microphone, and knowing when the page makes sound of its own.

const PROCESSING = ["noiseSuppression", "echoCancellation", "autoGainControl"];
const FAULT_OF_ERROR = {
  InsecurePage: "insecure",
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

const faultOf = (error) => FAULT_OF_ERROR[error.name] ?? "failed";

async function openCapture({ worklet, isProcessed, onBlock, onLost }) {
  if (!window.isSecureContext) throw new DOMException("", "InsecurePage");
  const audio = Object.fromEntries(PROCESSING.map((name) => [name, isProcessed]));
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { ...audio, channelCount: 1 } });
  const [track] = stream.getAudioTracks();
  const address = URL.createObjectURL(new Blob([worklet], { type: "text/javascript" }));
  let context, node;
  const close = () => {
    if (node) node.port.onmessage = null;
    track.stop();
    context?.close();
  };
  try {
    let source;
    [context, source] = contextFor(stream);
    await context.audioWorklet.addModule(address);
    const mono = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" };
    node = new AudioWorkletNode(context, "vp-blocks", mono);
    node.port.onmessage = ({ data }) => onBlock(data);
    source.connect(node);
    track.onended = onLost;
    context.resume();
    // What the browser really does, which may not be what was asked.
    const granted = PROCESSING.some((name) => track.getSettings()[name]);
    // The source is kept because a browser may collect one that nothing refers to.
    return { rateHz: context.sampleRate, name: track.label, isProcessed: granted, track, context, source, close };
  } catch (error) {
    close();
    throw error;
  } finally {
    URL.revokeObjectURL(address);
  }
}

// Some browsers will not resample a microphone. The server then does.
function contextFor(stream) {
  let context;
  try {
    context = new AudioContext({ sampleRate: 16000 });
    return [context, context.createMediaStreamSource(stream)];
  } catch {
    context?.close();
    context = new AudioContext();
    return [context, context.createMediaStreamSource(stream)];
  }
}

// From 0 at -60 dBFS to 1 at -10 dBFS.
function levelOf(block) {
  const power = block.reduce((sum, sample) => sum + (sample / 32768) ** 2, 0) / block.length;
  return Math.max(0, Math.min(1, (10 * Math.log10(power) + 60) / 50));
}

const players = document.getElementsByTagName("audio");

function pageIsSounding() {
  const isHeard = (player) => !player.paused && !player.ended && !player.muted && !player.error;
  return Boolean(window.speechSynthesis?.speaking) || Array.from(players).some(isHeard);
}
