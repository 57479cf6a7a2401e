import { causeOf } from './elements.js';
import { History } from './history.js';

/** @typedef {import('./world.js').World} World */
/** @typedef {import('./history.js').Moment} Moment */
/** @typedef {{name?: string, undoable?: boolean, replaces?: boolean, wasRun?: boolean}} Manner */

const batchMilliseconds = 250;
const longestCatchUp = 100;

/** This tab's world through time: playing it, changing it and taking changes back. */
export class Session {
  playing = false;
  teaching = false;
  interval = 100; // Milliseconds to a generation.
  message = '';
  name = '';

  #wasRun = false;
  #history = new History();
  /** @type {World[]} Generations fetched and not yet shown. */ #ahead = [];
  /** @type {Promise<unknown>} */ #turns = Promise.resolve();
  #turnsWaiting = 0;
  #fetching = false;
  #explaining = false;
  #due = 0;

  /** @param {World} world @param {import('./screen.js').Screen} screen */
  constructor(world, screen) {
    this.world = world;
    this.screen = screen;
  }

  /** @returns {Moment[]} Oldest first, and ending with the present. */
  get moments() {
    return [...this.#history.moments, this.#present];
  }

  /** @param {Moment[]} moments */
  set moments(moments) {
    this.#history.moments = moments.slice(0, -1);
    this.#show(moments[moments.length - 1]);
  }

  /** Whatever uses or changes the world waits for its turn, so it all happens in the order asked
   * for, however slow the server is. A task that fails says why.
   * @param {() => unknown} task */
  inTurn(task) {
    this.#turnsWaiting++;
    this.#turns = this.#turns
      .then(task)
      .catch((error) => this.fail(error))
      .finally(() => this.#turnsWaiting--);
  }

  /** @param {World} world @param {Manner} manner */
  become(world, { name = this.name, undoable = true, replaces = false, wasRun = false } = {}) {
    if (undoable) {
      this.#history.add({ ...this.#present, wasReplaced: replaces });
    }
    this.#show({ world, name, wasRun });
    if (replaces) {
      this.screen.fit(world);
    }
  }

  /** A change by hand, after which the world is no named pattern.
   * @param {(world: World) => World} edited @param {Manner} manner */
  edit(edited, manner = {}) {
    this.inTurn(() => this.become(edited(this.world), { name: '', ...manner }));
  }

  async step() {
    this.playing = false;
    const [next] = await this.world.run(1, this.teaching);
    this.become(next, { wasRun: true });
  }

  undo() {
    this.playing = false;
    const moment = this.#history.takeLast();
    if (!moment) {
      return this.say('There is nothing more to undo.');
    }
    this.#show(moment);
    if (moment.wasReplaced || this.screen.misses(moment.world)) {
      this.screen.fit(moment.world);
    }
  }

  playOrPause() {
    this.playing = !this.playing;
    this.#due = performance.now();
    if (this.playing) {
      this.#history.add(this.#present); // So that Undo rewinds to here.
      this.#show(this.#present);
    }
    this.screen.stale = true;
  }

  /** @param {boolean} teaching */
  teach(teaching) {
    this.teaching = teaching;
    this.#ahead = [];
    this.screen.stale = true;
    this.#explain();
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.screen.stale = true;
  }

  /** @param {unknown} error */
  fail(error) {
    this.playing = false;
    this.say(`Problem: ${causeOf(error)}`);
  }

  /** Moves on by as many generations as have fallen due. @param {number} now */
  keepTime(now) {
    if (!this.playing || this.#turnsWaiting > 0) {
      return;
    }
    this.#due = Math.min(Math.max(this.#due, now - longestCatchUp), now + this.interval);
    while (this.playing && this.#due <= now && this.#ahead.length > 0) {
      this.#due += this.interval;
      this.world = /** @type {World} */ (this.#ahead.shift());
      this.#wasRun = true;
      if (this.world.settled) {
        this.playing = false;
        this.say('Stopped: nothing changes any more.');
      }
      this.screen.stale = true;
    }
    this.#fetchAhead();
  }

  /** @returns {Moment} */
  get #present() {
    return { world: this.world, name: this.name, wasRun: this.#wasRun };
  }

  /** @param {Moment} moment */
  #show({ world, name, wasRun }) {
    this.world = world;
    this.name = name;
    this.#wasRun = wasRun;
    this.#ahead = [];
    this.say('');
    this.#explain();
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
        this.screen.stale = true;
      }
    } catch (error) {
      this.fail(error);
    }
    this.#explaining = false;
  }
}
