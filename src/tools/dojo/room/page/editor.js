/* global CodeMirror */
import { byId, element } from './elements.js';

/** @typedef {{path: string, line: number, message: string}} Remark */

/** CodeMirror, with an undo history for each file, and the verdict's remarks below their lines. */
export class Editor {
  path = '';
  /** @type {Map<string, any>} */ #documents = new Map();
  /** @type {(() => void)[]} */ #unmark = [];
  #marked = '';
  #view = CodeMirror(byId('editor'), {
    lineNumbers: true,
    matchBrackets: true,
    screenReaderLabel: 'Code. Escape leaves the editor.',
    extraKeys: {
      Tab: (view) => view.execCommand(view.somethingSelected() ? 'indentMore' : 'insertSoftTab'),
      'Shift-Tab': (view) =>
        (view.somethingSelected() ? view.execCommand('indentLess') : CodeMirror.Pass),
      'Ctrl-/': 'toggleComment',
      'Cmd-/': 'toggleComment',
      Esc: () => byId('lights').focus(),
    },
    tabSize: 2,
    viewportMargin: 300, // So that the browser's own search sees a whole file.
  });

  /** @param {(path: string, text: string) => void} onEdit */
  constructor(onEdit) {
    this.#view.on('changes', (view, changes) => {
      if (changes.some(({ origin }) => origin !== 'setValue')) onEdit(this.path, view.getValue());
    });
  }

  /** @param {string} exercise @param {string} path @param {string} text @param {boolean} readOnly */
  show(exercise, path, text, readOnly) {
    const key = `${exercise} ${path}`;
    if (!this.#documents.has(key)) this.#documents.set(key, CodeMirror.Doc(text, 'text/x-c++src'));
    const shown = this.#documents.get(key);
    this.path = path;
    if (this.#view.getDoc() !== shown) this.#view.swapDoc(shown);
    this.#view.setOption('readOnly', readOnly);
    if (shown.getValue() !== text.replace(/\r\n?/g, '\n')) {
      const [cursor, { left, top }] = [shown.getCursor(), this.#view.getScrollInfo()];
      shown.setValue(text);
      shown.setCursor(cursor);
      this.#view.scrollTo(left, top);
      this.#marked = '';
    }
  }

  /** @param {Remark[]} remarks */
  mark(remarks) {
    const here = remarks.filter(({ path }) => path === this.path);
    if (this.#marked === JSON.stringify(here)) return;
    this.#marked = JSON.stringify(here);
    this.#unmark.forEach((undo) => undo());
    const shown = this.#view.getDoc();
    this.#unmark = here.map(({ line, message }) => {
      const handle = shown.addLineClass(line - 1, 'background', 'marked');
      const widget = shown.addLineWidget(handle, element('div', { className: 'finding' }, message));
      return () => {
        widget.clear();
        shown.removeLineClass(handle, 'background', 'marked');
      };
    });
  }

  /** @param {number} [line] */
  focus(line) {
    if (line) {
      this.#view.setCursor(line - 1);
      this.#view.scrollIntoView(null, this.#view.getScrollInfo().clientHeight * 0.7);
    }
    this.#view.focus();
  }
}
