// Runs the mixer on the browser's audio thread.
import { Mixer } from "./mixer.js";

/** @import { Bytes } from "./program.js" */

class MixerProcessor extends AudioWorkletProcessor {
  /** @type {Mixer | undefined} */
  #mixer;

  /** @param {{processorOptions: {code: Bytes, pack: Bytes}}} options */
  constructor({ processorOptions: { code, pack } }) {
    super();
    Mixer.start(new WebAssembly.Module(code), pack, sampleRate).then(
      (mixer) => {
        this.#mixer = mixer;
        // The port holds back messages until it has a listener.
        this.port.onmessage = (event) => mixer.send(event.data);
      },
      (error) => this.port.postMessage(String(error)),
    );
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    this.#mixer?.render(left, right);
    return true;
  }
}

registerProcessor("phosphor", MixerProcessor);
