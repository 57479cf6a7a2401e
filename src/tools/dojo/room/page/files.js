/** @typedef {{text: string|null, base: string}} Draft A null text deletes the file. */

/** One exercise's files: the host's copies, and over them the drafts that this browser keeps. */
export class Files {
  /** @type {Record<string, string>} */ saved = {};
  /** @type {Record<string, string>} */ versions = {};
  /** @type {Map<string, Draft>} */ drafts = new Map();
  /** @type {Map<string, (string|null)[]>} What we have sent, and not yet seen on the host. */
  #sent = new Map();
  #prefix;

  /** @param {string} key Names the seat and the exercise. */
  constructor(key) {
    this.#prefix = `draft ${key} `;
    for (const [name, draft] of Object.entries(localStorage)) {
      if (name.startsWith(this.#prefix)) {
        this.drafts.set(name.slice(this.#prefix.length), JSON.parse(draft));
      }
    }
  }

  /** @returns {string[]} */
  paths() {
    const all = new Set([...Object.keys(this.saved), ...this.drafts.keys()]);
    return [...all].filter((path) => this.text(path) !== null).sort();
  }

  /** @param {string} path @returns {string|null} */
  text(path) {
    return this.drafts.has(path) ? this.drafts.get(path).text : this.#savedText(path);
  }

  /** @param {string} path @param {string|null} text */
  edit(path, text) {
    const base = this.drafts.get(path)?.base ?? this.versions[path] ?? '';
    const isSaved = text === this.#savedText(path) && !this.#sent.has(path);
    this.#keep(path, isSaved ? null : { text, base });
  }

  /** The part of a save that says what changed, and from which versions. */
  send() {
    const [files, bases] = [{}, {}];
    for (const [path, { text, base }] of this.drafts) {
      [files[path], bases[path]] = [text, base];
      this.#sent.set(path, [...(this.#sent.get(path) ?? []), text]);
    }
    return { files, bases };
  }

  /** The host stored these, whatever it has done with them since. @param {object} files */
  stored(files) {
    for (const [path, text] of Object.entries(files)) {
      if (this.drafts.get(path)?.text === text) this.#keep(path, null);
    }
  }

  /** Typing that went on after our own save is no conflict with it. */
  receive(/** @type {any} */ { files, versions }) {
    [this.saved, this.versions] = [files, versions];
    for (const path of [...this.drafts.keys()]) {
      const isOurs = this.#sent.get(path)?.includes(this.#savedText(path));
      if (isOurs || this.text(path) === this.#savedText(path)) this.keepMine(path);
    }
  }

  /** A file that someone else has changed since our draft of it began. */
  conflict() {
    return [...this.drafts].find(([path, { base }]) => base !== (this.versions[path] ?? ''))?.[0];
  }

  /** @param {string} path */
  keepMine(path) {
    const text = this.text(path);
    const later = this.#sent.get(path)?.filter((sent) => sent !== this.#savedText(path));
    this.takeTheirs(path);
    if (later?.includes(text)) this.#sent.set(path, later);
    this.edit(path, text);
  }

  /** @param {string} path */
  takeTheirs(path) {
    this.#keep(path, null);
  }

  /** @param {string} path */
  #savedText(path) {
    return Object.hasOwn(this.saved, path) ? this.saved[path] : null;
  }

  /** @param {string} path @param {Draft|null} draft */
  #keep(path, draft) {
    if (draft) {
      this.drafts.set(path, draft);
      localStorage.setItem(this.#prefix + path, JSON.stringify(draft));
    } else {
      this.drafts.delete(path);
      this.#sent.delete(path);
      localStorage.removeItem(this.#prefix + path);
    }
  }
}
