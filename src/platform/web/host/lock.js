// Lets the tabs of one game take turns at its saves. A tab keeps its turn until another asks, so a
// game that is open only once writes without waiting.
//
// A Web Lock alone would not do. Each tab reads localStorage from a cache, so the lock can arrive
// before the last holder's writes. Turns are therefore numbered. A tab ends its turn by storing the
// number after its data, and by holding a second lock with the number in its name. The next tab
// sees that lock at once, and waits until the number has reached its own cache.

/** How long to wait for another tab, in milliseconds, before taking it to have hung. */
const PATIENCE = 5000;
const ASKING_INTERVAL = 50;

/**
 * Gives the function that releases the lock. A page that may have no locks goes ahead without.
 * @param {string} name
 * @param {LockMode} mode
 * @returns {Promise<(value?: unknown) => void>}
 */
function acquire(name, mode) {
  return new Promise((granted) => {
    navigator.locks
      .request(name, { mode, signal: AbortSignal.timeout(PATIENCE) }, () => new Promise(granted))
      .catch(() => granted(() => {}));
  });
}

/** @param {string} key */
function storedTurn(key) {
  try {
    return Number(localStorage.getItem(key)) || 0;
  } catch {
    return Infinity;
  }
}

/** @param {string} key */
async function catchUp(key) {
  const { held = [] } = await navigator.locks.query().catch(() => ({ held: [] }));
  const turns = held.map(({ name = "" }) => (name.startsWith(key) ? +name.slice(key.length) : 0));
  const latest = Math.max(0, ...turns);
  for (const end = Date.now() + PATIENCE; storedTurn(key) < latest && Date.now() < end; )
    await new Promise((resolve) => setTimeout(resolve));
}

/** @param {string} key */
async function announceTurn(key) {
  const turn = storedTurn(key) + 1;
  try {
    localStorage.setItem(key, String(turn));
  } catch {
    return;
  }
  setTimeout(await acquire(key + turn, "shared"), PATIENCE);
}

export class SavesLock {
  #key;
  #channel;
  /** Set during this tab's turn. @type {(() => void) | undefined} */
  #release;
  /** Set while it waits for one. @type {Promise<void> | undefined} */
  #waiting;

  /** @param {string} prefix of the game's keys in localStorage */
  constructor(prefix) {
    this.#key = `${prefix}TURN`;
    this.#channel = new BroadcastChannel(this.#key);
    this.#channel.onmessage = () => this.endTurn();
  }

  get held() {
    return Boolean(this.#release) || !navigator.locks;
  }

  /** Resolves at the start of this tab's turn, which lasts at least until the next task. */
  async takeTurn() {
    if (this.held) return;
    this.#waiting ??= this.#wait();
    await this.#waiting;
  }

  async endTurn() {
    const release = this.#release;
    if (!release) return;
    this.#release = undefined;
    await announceTurn(this.#key);
    release();
  }

  async #wait() {
    const ask = () => this.#channel.postMessage("");
    const asking = setInterval(ask, ASKING_INTERVAL);
    ask();
    const release = await acquire(this.#key, "exclusive");
    clearInterval(asking);
    await catchUp(this.#key);
    this.#release = release;
    this.#waiting = undefined;
  }
}
