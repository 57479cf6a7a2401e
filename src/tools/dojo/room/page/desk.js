import { Editor } from './editor.js';
import { button, byId, draw, element, lights, prose } from './elements.js';
import { Files } from './files.js';
import { call } from './host.js';
import { remarksIn, showVerdict } from './verdict.js';

const IS_CPP = /\.([ch](pp|xx|\+\+)|cc|hh?|in[cl]|[it]pp)$/i;
const NEW_NAME = /^([A-Za-z0-9][\w-]*\/){0,4}[A-Za-z0-9][\w.+-]*$/;
const inKit = (/** @type {string} */ path) => path.startsWith('kit/');
const hasTab = (/** @type {string} */ path) =>
  IS_CPP.test(path) && (!inKit(path) || /picture\.hpp|changes\//.test(path));

/** What a pair sees of their seat, kept in step with the host. */
export class Desk {
  /** @type {any} */ state = null;
  /** @type {Files} */ files;
  chosen = sessionStorage.getItem('exercise') ?? '';
  #editor = new Editor((path, text) => {
    this.files.edit(path, text);
    this.#drawTabs();
  });
  #token;
  #path = '';
  #opened = '';
  #saves = 0;
  #owesSave = false;
  #refreshed = Promise.resolve();

  /** @param {string} token */
  constructor(token) {
    this.#token = token;
  }

  /** One at a time, so that an old answer never replaces a newer one. */
  refresh() {
    this.#refreshed = this.#refreshed.catch(() => {}).then(() => this.#fetchState());
    return this.#refreshed;
  }

  async #fetchState() {
    const state = await call(this.#token, `state?exercise=${this.chosen}`);
    // A round that replaces the files makes a new edition, which has its own drafts.
    const key = `${this.#token} ${state.exercise} ${state.edition}`;
    const about = (route) => call(this.#token, `${route}?exercise=${state.exercise}`);
    if (key !== this.#opened) {
      const [task, files] = await Promise.all([about('task'), about('files')]);
      this.files = new Files(key);
      this.files.receive(files);
      this.showTask(task);
      this.#path = task.edit[0] ?? this.files.paths().find((path) => path.startsWith('tests/'));
      this.#opened = key;
    } else if (state.revision !== this.state.revision) {
      this.files.receive(await about('files'));
    }
    this.state = state;
    this.draw();
    if (this.#owesSave) this.save().catch(() => {});
  }

  /** @param {any} task */
  showTask(task) {
    draw(byId('task'), task.task, () => [prose(task.task)]);
    draw(byId('hints'), task.hints, () => task.hints.map(prose));
    draw(byId('exercise'), [], () => task.menu.map(({ name, is_change: hidden }) =>
      element('option', { hidden, disabled: hidden }, name)));
    byId('hint').hidden = task.hints_left === 0;
    byId('solution').hidden = !task.has_solution;
  }

  async save() {
    const { files, state: { exercise } } = this;
    this.#owesSave = false;
    if (this.#saves > 0) await this.refresh(); // To learn the versions that our last save made.
    if (files !== this.files) return;
    if (files.conflict()) return byId('conflict-text').focus();
    const changes = files.send();
    this.#saves += 1;
    this.draw();
    try {
      await call(this.#token, 'save', { exercise, ...changes });
      files.receive(await call(this.#token, `files?exercise=${exercise}`));
      files.stored(changes.files);
    } catch (error) {
      this.#owesSave = [0, 429, 503].includes(error.status);
      if (error.status !== 409) throw error;
    } finally {
      await this.refresh().finally(() => { this.#saves -= 1; });
      this.draw();
    }
  }

  /** @param {string} path @param {number} [line] */
  goTo(path, line) {
    this.#path = path;
    this.draw();
    this.#editor.focus(line);
  }

  add() {
    const path = this.#askForName('Name the new file', 'src/');
    if (!path) return;
    this.files.edit(path, /\.h/.test(path) ? '#pragma once\n' : '');
    this.goTo(path);
  }

  rename() {
    const path = this.#askForName('Rename the file to', this.#path);
    if (!path) return;
    this.files.edit(path, this.files.text(this.#path));
    this.files.edit(this.#path, null);
    this.goTo(path);
  }

  remove() {
    if (!confirm(`Delete ${this.#path} at the next save? Your lights keep its saved text.`)) return;
    this.files.edit(this.#path, null);
    this.draw();
  }

  /** @param {string} question @param {string} suggestion */
  #askForName(question, suggestion) {
    const path = prompt(question, suggestion)?.trim();
    if (!path) return null;
    if (!NEW_NAME.test(path) || !IS_CPP.test(path) || inKit(path)) {
      throw new Error('Name a C++ file such as src/cell.hpp, in letters, digits, - and _.');
    }
    if (this.files.text(path) !== null) throw new Error(`There is a ${path} already.`);
    return path;
  }

  draw() {
    const { files, state } = this;
    const paths = files.paths().filter(hasTab);
    const isJudging = this.#saves > 0 || state.is_judging;
    if (!paths.includes(this.#path)) [this.#path] = paths;
    this.#editor.show(this.#opened, this.#path, files.text(this.#path), inKit(this.#path));
    this.#editor.mark(isJudging ? [] : remarksIn(state.last));
    byId('rename').disabled = byId('delete').disabled = inKit(this.#path);
    this.#drawTabs();
    this.#drawConflict();
    showVerdict(state.last, isJudging, paths, (path, line) => this.goTo(path, line));
    draw(byId('lights'), [state.exercise, state.lights], () => lights(this.#token, state));
  }

  #drawTabs() {
    const paths = this.files.paths().filter(hasTab);
    const tabs = paths.map((path) => [path, this.files.drafts.has(path), path === this.#path]);
    draw(byId('tabs'), tabs, () => tabs.map(([path, isUnsaved, isOpen]) =>
      button(path + (isUnsaved ? ' •' : ''), () => this.goTo(path), { ariaPressed: `${isOpen}` })));
  }

  #drawConflict() {
    const path = this.files.conflict();
    byId('conflict').hidden = !path;
    if (!path) return;
    const theirs = this.files.saved[path] ?? 'It was deleted.';
    draw(byId('conflict-cause'), path, () => [`${path} changed while you were editing it, to this:`]);
    draw(byId('conflict-text'), theirs, () => [theirs]);
    const choose = (choice) => () => {
      this.goTo(path); // So that the text which is given up is in the editor's undo history.
      this.files[choice](path);
      this.goTo(path);
    };
    byId('theirs').onclick = choose('takeTheirs');
    byId('mine').onclick = choose('keepMine');
  }
}
