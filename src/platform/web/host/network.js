// The page's part of platform/network.h: one WebSocket to the relay, and the link to a room.
import { element, notify } from "./shell.js";

/** @import { Program } from "./program.js" */

/** Past these, datagrams are lost, as on any busy network. */
const [MOST_WAITING, MOST_UNSENT_BYTES] = [1024, 65536];
/** In milliseconds. */
const HIDDEN_PAUSE = 250;

let offered = "";

/** @param {string} code */
function offerLink(code) {
  if (code === offered) return;
  offered = code;
  const link = new URL(location.href);
  link.search = "";
  link.hash = `room=${code}`;
  const field = /** @type {HTMLInputElement} */ (element("link"));
  field.value = link.href;
  element("invitation").hidden = !code;
  element("copy-link").onclick = async () => {
    field.select();
    // Only a secure page has a clipboard, and a frame may not be allowed it.
    try {
      await navigator.clipboard.writeText(link.href);
      notify("The link is copied. Send it to the other players.");
    } catch {
      notify("Copy the selected link, and send it to the other players.");
    }
  };
}

export class Network {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ArrayBuffer[]} */
  #waiting = [];
  #wake = () => {};

  get connected() {
    return Boolean(this.#socket);
  }

  /** A hidden page gets no frames and few timers, so what the others send keeps it playing. */
  whileHidden() {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, HIDDEN_PAUSE);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  /** @param {string} url */
  #open(url) {
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer && this.#waiting.length < MOST_WAITING)
        this.#waiting.push(data);
      this.#wake();
    };
  }

  /**
   * @param {Program} program
   * @returns {Record<string, (...values: number[]) => unknown>}
   */
  imports(program) {
    return {
      ph_network_random: (bytes, size) => void crypto.getRandomValues(program.bytes(bytes, size)),
      ph_network_offer_link: (code) => offerLink(program.text(code)),
      ph_network_open_websocket: (url) => {
        try {
          this.#open(program.text(url));
          return 1;
        } catch {
          return program.failed("This page may only use a relay behind TLS");
        }
      },
      ph_network_send: (_socket, _to, bytes, size) => {
        const socket = this.#socket;
        if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT_BYTES)
          socket.send(program.bytes(bytes, size).slice());
      },
      ph_network_receive: (_socket, _from, bytes, capacity) => {
        const message = this.#waiting.shift();
        if (!message) return -1;
        if (message.byteLength > capacity) return 0;
        program.bytes(bytes, capacity).set(new Uint8Array(message));
        return message.byteLength;
      },
      ph_network_close: () => {
        this.#socket?.close();
        this.#socket = undefined;
        this.#waiting = [];
        offerLink("");
      },
    };
  }
}
