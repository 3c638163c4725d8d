// Runs on the audio thread, so a busy page loses no sound. Posts 20 ms of 16-bit samples at a time.
registerProcessor("vp-blocks", class extends AudioWorkletProcessor {
  size = Math.round(sampleRate * 0.02);
  block = new Int16Array(this.size);
  filled = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      this.block[this.filled++] = Math.max(-32768, Math.min(32767, Math.round(sample * 32768)));
      if (this.filled === this.size) {
        this.port.postMessage(this.block, [this.block.buffer]);
        this.block = new Int16Array(this.size);
        this.filled = 0;
      }
    }
    return true;
  }
});
