/* global CodeMirror */
import { byId, element } from './elements.js';
import { changesBetween } from './lines.js';

/** @typedef {{path: string, line: number, message: string, kind?: string}} Remark */

const FROM_ELSEWHERE = 'elsewhere';

/** Changes only the lines that differ, so that the cursor stays. @param {any} shown @param {string} text */
function rewrite(shown, text) {
  for (const { from, to, lines } of changesBetween(shown.getValue(), text).reverse()) {
    const isAtTheEnd = to === shown.lineCount();
    const start = isAtTheEnd && from > 0 ? { line: from - 1 } : { line: from, ch: 0 };
    const parts = isAtTheEnd ? [...(from > 0 ? [''] : []), ...lines] : [...lines, ''];
    shown.replaceRange(parts.join('\n'), start, { line: to, ch: 0 }, FROM_ELSEWHERE);
  }
}

/** CodeMirror, with an undo history for each file, and remarks below their lines. */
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
      'Shift-Tab': 'indentLess',
      'Ctrl-/': 'toggleComment',
      'Cmd-/': 'toggleComment',
      'Ctrl-F': 'findPersistent',
      'Cmd-F': 'findPersistent',
      'Ctrl-H': 'replace',
      Esc: () => {
        this.#view.execCommand('clearSearch');
        byId('lights').focus();
      },
    },
    tabSize: 2,
  });

  /** @param {(path: string, text: string) => void} onEdit */
  constructor(onEdit) {
    this.#view.on('changes', (view, changes) => {
      if (changes.some(({ origin }) => origin !== FROM_ELSEWHERE)) onEdit(this.path, view.getValue());
    });
    this.#view.on('keydown', (view, event) => {
      event.codemirrorIgnore = event.key === 'Tab' && event.shiftKey && !view.somethingSelected();
    });
    new ResizeObserver(() => this.#view.refresh()).observe(byId('editor'));
  }

  /** @param {string} edition @param {string} path @param {string} text @param {boolean} readOnly */
  show(edition, path, text, readOnly) {
    const key = `${edition} ${path}`;
    if (!this.#documents.has(key)) this.#documents.set(key, CodeMirror.Doc(text, 'text/x-c++src'));
    const shown = this.#documents.get(key);
    this.path = path;
    if (this.#view.getDoc() !== shown) {
      this.#view.swapDoc(shown);
      this.#marked = '';
    }
    this.#view.setOption('readOnly', readOnly);
    const plain = text.replace(/\r\n?/g, '\n');
    if (shown.getValue() !== plain) {
      this.#view.operation(() => rewrite(shown, plain));
      this.#marked = '';
    }
  }

  /**
   * Once it is placed, a mark moves with its line.
   * @param {Remark[]} remarks @param {(path: string, line: number) => number} lineNow
   */
  mark(remarks, lineNow) {
    const here = remarks.filter(({ path }) => path === this.path);
    if (this.#marked === JSON.stringify(here)) return;
    this.#marked = JSON.stringify(here);
    this.#unmark.forEach((undo) => undo());
    const shown = this.#view.getDoc();
    this.#unmark = here.map(({ path, line, message, kind = 'fault' }) => {
      const handle = shown.addLineClass(lineNow(path, line) - 1, 'background', kind);
      const widget = shown.addLineWidget(handle, element('div', { className: `finding ${kind}` }, message));
      return () => {
        widget.clear();
        shown.removeLineClass(handle, 'background', kind);
      };
    });
  }

  /** @param {string} command One of CodeMirror's. */
  run(command) {
    this.#view.focus();
    this.#view.execCommand(command);
  }

  wordAtCursor() {
    const { line, ch } = this.#view.getCursor('from');
    const text = this.#view.getLine(line);
    return text.slice(0, ch).match(/\w*$/)[0] + text.slice(ch).match(/^\w*/)[0];
  }

  /** @param {number} [line] */
  focus(line) {
    if (line) {
      this.#view.setCursor(line - 1);
      this.#view.scrollIntoView(null, this.#view.getScrollInfo().clientHeight * 0.4);
    }
    this.#view.focus();
  }
}
