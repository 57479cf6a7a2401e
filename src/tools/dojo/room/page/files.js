import { call, isPassing } from './host.js';
import { merged } from './lines.js';

/**
 * Typing that the host has not confirmed. A null text is a file that is not there.
 * @typedef {{text: string|null, base: string|null, version: string, sent: (string|null)[]}} Draft
 */

const IS_CPP = /\.([ch](pp|xx|\+\+)|cc|hh?|in[cl]|[it]pp)$/i;
const SILENCE_OF_A_DEAD_TAB = 90_000; // A hidden tab may be woken only once a minute.

export const isCpp = (/** @type {string} */ path) => IS_CPP.test(path);
export const inKit = (/** @type {string} */ path) => path.startsWith('kit/');

/**
 * One edition of an exercise's files: the host's copies, and over them the drafts on their way
 * there. A round or a put-back makes a new edition. Each tab stores its own drafts in the browser.
 */
export class Files {
  /** @type {Record<string, string>} */ stored = {};
  /** @type {Record<string, string>} */ versions = {};
  /** @type {Record<string, string>} The text at the last verdict, where that differs. */ unjudged = {};
  /** @type {Map<string, Draft>} */ drafts = new Map();
  revision = '';
  #token;
  #key;

  /** @param {string} token @param {string} exercise @param {number} edition */
  constructor(token, exercise, edition, key = `unsent ${token} ${Math.random()}`) {
    [this.#token, this.#key] = [token, key];
    this.exercise = exercise;
    this.edition = edition;
  }

  /** What tabs that were closed, or that crashed, could not send. @param {string} token */
  static leftBehind(token) {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(`unsent ${token} `))
      .map(([key, text]) => ({ key, ...JSON.parse(text) }))
      .filter(({ seen }) => Math.abs(Date.now() - seen) > SILENCE_OF_A_DEAD_TAB)
      .map(({ key, exercise, edition, stored, drafts }) =>
        Object.assign(new Files(token, exercise, edition, key), { stored, drafts: new Map(drafts) }));
  }

  /** @param {number} seen When this tab was last alive. Zero lets another take over at once. */
  keep(seen = Date.now()) {
    const { exercise, edition, stored } = this;
    if (this.drafts.size === 0) return localStorage.removeItem(this.#key);
    const record = { version: 1, seen, exercise, edition, stored, drafts: [...this.drafts] };
    try {
      localStorage.setItem(this.#key, JSON.stringify(record));
    } catch {
      // The browser's store is full, but the host can still take the text.
    }
  }

  /** @returns {string[]} */
  paths() {
    const all = new Set([...Object.keys(this.stored), ...this.drafts.keys()]);
    return [...all].filter((path) => this.text(path) !== null).sort();
  }

  /** The C++ that is the pair's to change. */
  own() {
    return this.paths().filter((path) => isCpp(path) && !inKit(path));
  }

  /** @param {string} path @returns {string|null} */
  text(path) {
    return this.drafts.has(path) ? this.drafts.get(path).text : this.stored[path] ?? null;
  }

  /** @param {string} path */
  judgedText(path) {
    return this.unjudged[path] ?? this.stored[path] ?? '';
  }

  /** @param {string} path @param {string|null} text */
  edit(path, text) {
    const fresh = { base: this.stored[path] ?? null, version: this.versions[path] ?? '', sent: [] };
    this.drafts.set(path, { ...this.drafts.get(path) ?? fresh, text });
    this.keep();
  }

  /** Files that someone else has changed, in the same lines, since our draft began. */
  conflicts() {
    return [...this.drafts].filter(([path, { version }]) => version !== (this.versions[path] ?? ''))
      .map(([path]) => path);
  }

  /** Ends a draft, or begins it anew from the host's text. @param {string} path @param {string|null} text */
  settle(path, text) {
    this.drafts.delete(path);
    if (text !== (this.stored[path] ?? null)) this.edit(path, text);
    this.keep();
  }

  /** @param {any} answer The host's files. @returns {boolean} Whether they are of this edition. */
  receive({ files, versions, unjudged, edition, revision }) {
    if (edition !== this.edition) return false;
    Object.assign(this, { stored: files, versions, unjudged, revision });
    for (const [path, { text, base, sent }] of [...this.drafts]) {
      const theirs = files[path] ?? null;
      if (theirs === base && theirs !== text) continue;
      if (theirs === text || sent.includes(theirs)) {
        this.settle(path, text);
      } else if (![base, text, theirs].includes(null)) {
        const both = merged(base, text, theirs);
        if (both !== null) this.settle(path, both);
      }
    }
    return true;
  }

  async fetch() {
    return this.receive(await call(this.#token, `files?exercise=${this.exercise}`));
  }

  /** Sends each draft that is in no conflict. @returns {Promise<boolean>} False if this edition is over. */
  async send() {
    const conflicts = this.conflicts();
    const going = [...this.drafts].filter(([path]) => !conflicts.includes(path));
    if (going.length === 0) return true;
    for (const [, { text, sent }] of going) if (!sent.includes(text)) sent.push(text);
    this.keep();
    const part = (name) => Object.fromEntries(going.map(([path, draft]) => [path, draft[name]]));
    const { exercise, edition } = this;
    try {
      const answer = await call(this.#token, 'draft', { exercise, edition, files: part('text'), bases: part('version') });
      // A given file that was deleted has come back.
      for (const [path, { text }] of going) if (this.text(path) === text) this.drafts.delete(path);
      this.keep();
      return this.receive(answer);
    } catch (error) {
      if (error.status !== 409) throw error;
      return await this.fetch() && this.send();
    }
  }

  /** Has the host archive the code as it is here. @param {Record<string, string>} [instead] */
  putAside(instead = {}) {
    const files = Object.fromEntries(this.own().map((path) =>
      [path.replace(/[^\w./+-]/g, '-'), instead[path] ?? this.text(path)]));
    return call(this.#token, 'put-aside', { exercise: this.exercise, files });
  }

  /** For files that have left the editor. @returns {Promise<boolean>} Whether they had to be put aside. */
  async deliver() {
    if (this.drafts.size === 0) return false;
    const isSent = await this.fetch() && await this.send().catch((error) => {
      if (isPassing(error)) throw error;
    });
    const isLeft = !isSent || this.drafts.size > 0;
    if (isLeft) await this.putAside();
    this.drafts.clear();
    this.keep();
    return isLeft;
  }
}
