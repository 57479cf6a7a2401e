import { CoachPanel } from './coach.js';
import { showConflict } from './conflict.js';
import { Editor } from './editor.js';
import { agreed, button, byId, complain, draw, element, lights } from './elements.js';
import { Files, inKit, isCpp } from './files.js';
import { call, isPassing } from './host.js';
import { movedLine } from './lines.js';
import { prose } from './prose.js';
import { offerToRename } from './rename.js';
import { remarksIn, showVerdict } from './verdict.js';

const NEW_NAME = /^([A-Za-z0-9][\w-]*\/){0,4}[A-Za-z0-9][\w.+-]*$/;
const PAUSE_BEFORE_SENDING = 300;
const hasTab = (/** @type {string} */ path) =>
  isCpp(path) && (!inKit(path) || /picture\.hpp|changes\//.test(path));

/** What a pair sees of their seat, kept in step with the host. */
export class Desk {
  /** @type {any} */ state = null;
  /** @type {any} */ task = null;
  /** @type {Files} */ files;
  /** @type {Record<string, (...words: any[]) => any>} What the page's controls do. */ actions = {};
  chosen = sessionStorage.getItem('exercise') ?? '';
  coach = new CoachPanel();
  editor = new Editor((path, text) => this.#edit(path, text));
  path = '';
  /** @type {Files[]} They have left the editor, and may still hold drafts. */ #retired = [];
  /** @type {{files: Files, guess: string}|null} */ #owedSave = null;
  #saves = 0;
  #sending = 0;
  #turn = Promise.resolve();

  /** @param {string} token */
  constructor(token) {
    this.token = token;
    addEventListener('pagehide', () => [this.files, ...this.#retired].forEach((files) => files?.keep(0)));
  }

  /** One at a time, so that an old answer never replaces a newer one. @param {() => Promise<any>} job */
  #inTurn(job) {
    this.#turn = this.#turn.catch(() => {}).then(job);
    return this.#turn;
  }

  /** Gives the host all that has been typed. @returns {Promise<any>} False if the files were replaced. */
  send() {
    return this.#inTurn(() => this.files.send()).finally(() => this.draw());
  }

  async refresh() {
    [this.files, ...this.#retired].forEach((files) => files?.keep());
    await this.#inTurn(async () => {
      if (!this.files) await this.#deliver();
      await this.#fetchState();
      await this.#deliver();
    });
    if (this.#owedSave) this.#save(this.#owedSave).catch((error) => complain(error.message));
    await this.send();
  }

  async #deliver() {
    for (const files of [...this.#retired, ...Files.leftBehind(this.token)]) {
      if (await files.deliver()) byId('aside').hidden = false;
    }
    this.#retired = [];
  }

  async #fetchState() {
    const state = await call(this.token, `state?exercise=${this.chosen}`);
    if (state.exercise !== this.files?.exercise || state.edition !== this.files.edition) {
      const files = new Files(this.token, state.exercise, state.edition);
      const [task, isCurrent] = await Promise.all([call(this.token, `task?exercise=${state.exercise}`), files.fetch()]);
      if (!isCurrent) return this.#fetchState();
      if (state.exercise !== this.files?.exercise || !files.paths().includes(this.path)) {
        this.path = task.edit.find((path) => path !== 'adapter.cpp') ?? files.paths().find((path) => path.startsWith('tests/'));
      }
      if (this.files) this.#retired.push(this.files);
      this.files = files;
      this.showTask(task);
    } else if (state.revision !== this.files.revision) {
      await this.files.fetch();
    }
    this.state = state;
    this.draw();
  }

  /** @param {any} task */
  showTask(task) {
    this.task = task;
    draw(byId('task'), task.task, () => [prose(task.task, this.actions)]);
    draw(byId('hints'), task.hints, () => task.hints.map((hint) => prose(hint, this.actions)));
    draw(byId('exercise'), [], () => task.menu.map(({ name, is_change: hidden }) =>
      element('option', { hidden, disabled: hidden }, name)));
    byId('hint').hidden = task.hints_left === 0;
    byId('solution').hidden = !task.has_solution;
    byId('moves').hidden = !task.task.includes('--steps');
    byId('patches').hidden = !task.is_change;
  }

  /** @param {string} path @param {string|null} text */
  #edit(path, text) {
    this.files.edit(path, text);
    this.#drawTabs();
    // If this fails, the next refresh sends it again, and says what is wrong.
    this.#sending ||= setTimeout(() => {
      this.#sending = 0;
      this.send().catch(() => {});
    }, PAUSE_BEFORE_SENDING);
  }

  /** As if the pair had typed it. @param {Record<string, string|null>} texts */
  type(texts) {
    for (const [path, text] of Object.entries(texts)) {
      if (text !== this.files.text(path)) this.#edit(path, text);
    }
    this.draw();
  }

  save(guess = '') {
    return this.#save({ files: this.files, guess });
  }

  /** @param {{files: Files, guess: string}} save */
  async #save(save) {
    const { files, guess } = save;
    this.#owedSave = null;
    this.#saves += 1;
    this.draw();
    try {
      if (!await this.send() || files !== this.files) return;
      if (files.conflicts().length > 0) return byId('conflict-text').focus();
      await call(this.token, 'save', { exercise: files.exercise, edition: files.edition, files: {}, guess });
      await this.#inTurn(() => this.#fetchState());
    } catch (error) {
      if (isPassing(error)) this.#owedSave = save;
      else if (error.status !== 409) throw error;
    } finally {
      this.#saves -= 1;
      this.draw();
    }
  }

  /** @param {string} path @param {number} line As it was at the last verdict. */
  #lineNow = (path, line) => movedLine(line, this.files.judgedText(path), this.files.text(path) ?? '');

  /** @param {string} path @param {number} [line] */
  goTo(path, line) {
    this.path = path;
    this.draw();
    this.editor.focus(line && this.#lineNow(path, line));
  }

  add() {
    const path = this.#askForName('Name the new file', 'src/');
    if (!path) return;
    this.type({ [path]: /\.h/.test(path) ? '#pragma once\n' : '' });
    this.goTo(path);
  }

  move() {
    const path = this.#askForName('Rename the file to', this.path);
    if (!path) return;
    this.type({ [path]: this.files.text(this.path), [this.path]: null });
    this.goTo(path);
  }

  async remove() {
    const { path, files } = this;
    if (!await agreed('Delete', `Delete ${path}? Go back can bring it back.`)) return;
    await files.putAside();
    if (files === this.files) this.type({ [path]: null });
  }

  rename() {
    offerToRename(this.files, this.editor.wordAtCursor(), (path, text) => this.type({ [path]: text }));
  }

  /** @param {string} question @param {string} suggestion */
  #askForName(question, suggestion) {
    const path = prompt(question, suggestion)?.trim();
    if (!path) return null;
    if (!NEW_NAME.test(path) || !isCpp(path) || inKit(path) || path.length > 120) {
      throw new Error('Name a C++ file such as src/cell.hpp, in letters, digits, - and _.');
    }
    if (this.files.text(path) !== null) throw new Error(`There is a ${path} already.`);
    return path;
  }

  #waitingFor() {
    if (this.#owedSave) return 'Your save is waiting for the host…';
    return this.#saves > 0 || this.state.is_judging ? 'Building and testing…' : '';
  }

  draw() {
    const { files, state } = this;
    const paths = files.paths().filter(hasTab);
    const waiting = this.#waitingFor();
    const goTo = (/** @type {string} */ path, /** @type {number} */ line) => this.goTo(path, line);
    if (!paths.includes(this.path)) this.path = files.own()[0] ?? paths[0];
    this.editor.show(`${files.exercise} ${files.edition}`, this.path, files.text(this.path) ?? '', inKit(this.path));
    const asked = this.coach.show(waiting ? [] : state.remarks, `${state.exercise} ${state.lights.length}`, goTo);
    this.editor.mark(waiting ? [] : [...remarksIn(state.last), ...asked], this.#lineNow);
    byId('move').disabled = byId('delete').disabled = inKit(this.path);
    this.#drawTabs();
    showConflict(files, (path) => this.goTo(path));
    showVerdict(state, waiting, paths, goTo);
    draw(byId('lights'), [state.exercise, state.lights], () => lights(state, this.actions.step));
  }

  #drawTabs() {
    const { files } = this;
    const tabs = files.paths().filter(hasTab)
      .map((path) => [path, files.text(path) !== files.judgedText(path), path === this.path]);
    draw(byId('tabs'), tabs, () => tabs.map(([path, isUnjudged, isOpen]) =>
      button(path + (isUnjudged ? ' •' : ''), () => this.goTo(path), { ariaPressed: `${isOpen}` })));
  }
}
