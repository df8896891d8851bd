// Passes the game's commands to the mixer, once the browser lets the page make sound.
import { Mixer } from "./mixer.js";
import { COMMAND_SIZE } from "./program.js";
import { element, notify, onGesture } from "./shell.js";

/** @import { Bytes, Program } from "./program.js" */
/** @import { Visibility } from "./visibility.js" */
/** @typedef {{module: WebAssembly.Module, code: Bytes, pack: Bytes}} Bundle */
/** @typedef {(commands: Bytes[]) => void} Sender */

const RATE = 44100;
/** With fewer frames than this in a second, the game is taken to stand still. */
const LEAST_FRAMES = 3;

// From ph_audio_command.
const [PLAY, PLACE, STOP, LOOP, MUSIC] = [0, 1, 2, 3, 4];
const [VERB, ID, OWNER] = [0, 4, 8];

/** @param {unknown} cause */
function giveUp(cause) {
  notify(`The game will be silent: ${String(cause)}`);
}

/**
 * @param {AudioContext} context
 * @param {Bundle} bundle
 * @returns {Promise<Sender>}
 */
async function mixInWorklet(context, { code, pack }) {
  // A blob's address would be refused to a page that is sandboxed or opened from disk.
  await context.audioWorklet.addModule(
    `data:text/javascript,${encodeURIComponent(element("worklet").textContent)}`,
  );
  const node = new AudioWorkletNode(context, "phosphor", {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: { code, pack },
  });
  node.port.onmessage = (event) => giveUp(event.data);
  node.onprocessorerror = () => giveUp("the mixer has stopped");
  node.connect(context.destination);
  return (commands) => node.port.postMessage(commands);
}

/**
 * For a page that gets no worklets, such as one served to a phone over plain HTTP.
 * @param {AudioContext} context
 * @param {Bundle} bundle
 * @returns {Promise<Sender>}
 */
async function mixInPage(context, { module, pack }) {
  const mixer = await Mixer.start(module, pack, context.sampleRate);
  const node = context.createScriptProcessor(2048, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) =>
    mixer.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  node.connect(context.destination);
  return (commands) => mixer.send(commands);
}

/** A browser may lack Web Audio, or refuse the rate, and the mixer can work at any. */
function makeContext() {
  for (const options of [{ sampleRate: RATE }, {}])
    try {
      return new AudioContext(options);
    } catch (cause) {
      console.debug("No sound with", options, cause);
    }
  return undefined;
}

/**
 * An iPhone in silent mode mutes Web Audio, unless the page says that it is for playback. That also
 * stops the player's own music, so it waits until the game has something to play.
 */
function claimPlayback() {
  const session = Reflect.get(navigator, "audioSession");
  if (session && session.type !== "playback") session.type = "playback";
}

export class Speaker {
  #visibility;
  /** Since the last whole second. */
  #frames = 0;
  #stalled = false;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Sender | undefined} */
  #send;
  /** The last word on each loop, bus and the music, while nothing is heard. @type {Map<string, Bytes>} */
  #waiting = new Map();

  /** @param {Visibility} visibility */
  constructor(visibility) {
    this.#visibility = visibility;
  }

  /**
   * Gives the sample rate, or 0 if the browser has no sound.
   * @param {Bundle} bundle
   */
  open(bundle) {
    const context = makeContext();
    if (!context) return 0;
    this.#context = context;
    mixInWorklet(context, bundle)
      .catch(() => mixInPage(context, bundle))
      .then((send) => (this.#send = send), giveUp);
    const follow = () => this.#follow();
    onGesture(follow);
    // A mouse gives its permission as it goes down, and may then be held for long.
    addEventListener("mousedown", follow);
    this.#visibility.addEventListener("change", follow);
    // A frame is not always told that it is hidden, but the browser then stops drawing it.
    setInterval(() => {
      this.#setStalled(this.#frames < LEAST_FRAMES);
      this.#frames = 0;
    }, 1000);
    return context.sampleRate;
  }

  /** @param {boolean} stalled */
  #setStalled(stalled) {
    if (stalled === this.#stalled) return;
    this.#stalled = stalled;
    this.#follow();
  }

  #follow() {
    const heard = this.#visibility.visible && !this.#stalled;
    const change = heard ? this.#context?.resume() : this.#context?.suspend();
    change?.catch((cause) => console.debug("Sound has ended, or must wait:", cause));
  }

  close() {
    void this.#context?.close();
  }

  /**
   * Takes the commands that the game has queued, after each frame.
   * @param {Program} program
   */
  forward(program) {
    if (++this.#frames >= LEAST_FRAMES) this.#setStalled(false);
    const { takeCommand } = program.exports;
    const commands = [];
    for (let at = takeCommand(); at; at = takeCommand())
      commands.push(program.bytes(at, COMMAND_SIZE).slice());
    if (commands.some((command) => [PLAY, LOOP, MUSIC].includes(command[VERB]))) claimPlayback();
    if (!this.#send || this.#context?.state !== "running") {
      for (const command of commands) this.#keep(command);
    } else if (commands.length || this.#waiting.size) {
      this.#send([...this.#waiting.values(), ...commands]);
      this.#waiting.clear();
    }
  }

  /**
   * Effects that nobody could hear are dropped, or they would all play at the first key.
   * @param {Bytes} command
   */
  #keep(command) {
    const verb = command[VERB];
    if (verb === PLAY || verb === PLACE || (verb === STOP && !this.#context?.currentTime)) return;
    const subject = command.subarray(verb === STOP ? ID : OWNER, OWNER + 4);
    this.#waiting.set(`${verb} ${subject.join()}`, command);
  }
}
