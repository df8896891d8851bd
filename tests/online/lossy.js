// A bad network between each player and a relay on loopback. From one player to another a packet
// crosses it twice, so each crossing has a quarter of the round trip and half of the loss.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, createServer } from "node:net";

const LOOPBACK = "127.0.0.1";

/**
 * Gives the port that stands in for `relayPort`, for both UDP and TCP. It lasts as long as the
 * process does.
 * @param {number} relayPort
 * @param {{roundTrip: number, loss: number}} link between two players, in milliseconds and as a part
 */
export async function startLossyLink(relayPort, { roundTrip, loss }) {
  const delay = () => (roundTrip / 4) * (0.9 + 0.2 * Math.random());
  const isLost = () => Math.random() < 1 - Math.sqrt(1 - loss);
  /** @param {() => void} deliver */
  const cross = (deliver) => isLost() || setTimeout(deliver, delay());

  /**
   * TCP loses nothing, but holds up all that follows a lost packet until it has been sent again.
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   */
  function stream(from, to) {
    let arrived = Promise.resolve();
    /** @param {() => void} deliver */
    const inOrder = (deliver) => {
      const wait = delay() + (isLost() ? roundTrip : 0);
      const due = new Promise((resolve) => setTimeout(resolve, wait));
      arrived = arrived.then(() => due).then(deliver);
    };
    from.setNoDelay();
    from.on("data", (bytes) => inOrder(() => to.write(bytes)));
    from.on("close", () => inOrder(() => to.destroy()));
    from.on("error", () => from.destroy());
  }

  const server = createServer((player) => {
    const relay = connect(relayPort, LOOPBACK);
    stream(player, relay);
    stream(relay, player);
  });
  await once(server.listen(0, LOOPBACK).unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const front = createSocket("udp4").bind(port, LOOPBACK).unref();
  /** @type {Map<number, import("node:dgram").Socket>} */
  const backs = new Map();
  front.on("message", (bytes, player) => {
    const back =
      backs.get(player.port) ??
      createSocket("udp4", (reply) => cross(() => front.send(reply, player.port, LOOPBACK)))
        .bind(0, LOOPBACK)
        .unref();
    backs.set(player.port, back);
    cross(() => back.send(bytes, relayPort, LOOPBACK));
  });
  await once(front, "listening");
  return port;
}
