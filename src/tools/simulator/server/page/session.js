/** @typedef {import('./world.js').World} World */

const longestHistory = 50;
const batchMilliseconds = 250;
const longestCatchUp = 100;

/** This tab's world through time: playing it, changing it and taking changes back. */
export class Session {
  playing = false;
  teaching = false;
  interval = 100; // Milliseconds to a generation.
  message = '';

  /** @type {World[]} */ #history = [];
  /** @type {World[]} Generations fetched and not yet shown. */ #ahead = [];
  /** @type {Promise<World | null>} */ #changes = Promise.resolve(null);
  #changesWaiting = 0;
  #fetching = false;
  #explaining = false;
  #due = 0;

  /** @param {World} world @param {() => void} onChange */
  constructor(world, onChange) {
    this.world = world;
    this.onChange = onChange;
  }

  /** Changes happen in the order asked for. One that fails leaves the world as it was.
   * @param {(world: World) => World | Promise<World>} changed
   * @returns {Promise<World | null>} The new world, unless it failed. */
  change(changed, { undoable = true } = {}) {
    this.#changesWaiting++;
    this.#changes = this.#changes.then(async () => {
      try {
        const world = await changed(this.world);
        if (undoable && this.#history.at(-1) !== this.world) {
          this.#history = [...this.#history.slice(1 - longestHistory), this.world];
        }
        this.world = world;
        this.#ahead = [];
        this.say('');
        this.#explain();
        return world;
      } catch (error) {
        this.fail(error);
        return null;
      } finally {
        this.#changesWaiting--;
      }
    });
    return this.#changes;
  }

  step() {
    this.playing = false;
    this.change(async (world) => (await world.run(1, this.teaching))[0]);
  }

  undo() {
    this.playing = false;
    this.change((world) => this.#history.pop() ?? world, { undoable: false });
  }

  playOrPause() {
    this.playing = !this.playing;
    this.#due = performance.now();
    if (this.playing) {
      this.change((world) => world); // So that Undo rewinds to here.
    }
  }

  /** @param {boolean} teaching */
  teach(teaching) {
    this.teaching = teaching;
    this.change((world) => world, { undoable: false });
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.onChange();
  }

  /** @param {unknown} error */
  fail(error) {
    const cause = error instanceof Error ? error.message : `${error}`;
    this.playing = false;
    this.say(`Problem: ${cause}`);
  }

  /** Moves on by as many generations as have fallen due. @param {number} now */
  keepTime(now) {
    if (!this.playing || this.#changesWaiting > 0) {
      return;
    }
    this.#due = Math.min(Math.max(this.#due, now - longestCatchUp), now + this.interval);
    while (this.playing && this.#due <= now && this.#ahead.length > 0) {
      this.#due += this.interval;
      this.world = /** @type {World} */ (this.#ahead.shift());
      if (this.world.settled) {
        this.playing = false;
        this.say('Stopped: nothing changes any more.');
      }
      this.onChange();
    }
    this.#fetchAhead();
  }

  // The next batch is computed while this one is shown.
  async #fetchAhead() {
    const batch = Math.ceil(batchMilliseconds / this.interval);
    if (this.#fetching || !this.playing || this.#ahead.length > batch) {
      return;
    }
    const ahead = this.#ahead; // A change replaces the list, and so discards this batch.
    this.#fetching = true;
    try {
      ahead.push(...(await (ahead.at(-1) ?? this.world).run(batch, this.teaching)));
    } catch (error) {
      if (ahead === this.#ahead && ahead.length === 0) {
        this.fail(error);
      }
    }
    this.#fetching = false;
  }

  async #explain() {
    if (this.#explaining) {
      return;
    }
    this.#explaining = true;
    try {
      while (this.teaching && !this.world.explained) {
        const asked = this.world;
        const [explained] = await asked.run(0, true);
        this.world = this.world === asked ? explained : this.world;
        this.onChange();
      }
    } catch (error) {
      this.fail(error);
    }
    this.#explaining = false;
  }
}
