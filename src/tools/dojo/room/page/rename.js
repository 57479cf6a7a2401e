/** Renames a symbol across the files. It goes by the name alone, so it shows each line first. */
import { button, closeDialog, element, showDialog } from './elements.js';
import { inKit, isCpp } from './files.js';

/** @typedef {import('./files.js').Files} Files */

const NAME = /^[A-Za-z_]\w*$/;

/** Comments, strings and the names of headers stay as they are. @param {string} text @param {string} from @param {string} to */
function renamed(text, from, to) {
  const word = new RegExp(`"(?:\\\\.|[^"])*"|//.*|\\b${from}\\b`, 'g');
  let result = '';
  /** @type {any} */ (CodeMirror).runMode(text, 'text/x-c++src', (/** @type {string} */ token, /** @type {string?} */ style) => {
    const stays = /comment|string/.test(style ?? '') || /^#\s*include/.test(token);
    result += stays ? token : token.replace(word, (found) => (found === from ? to : found));
  });
  return result;
}

/** @param {Files} files @param {string} path @param {string} name */
function linesWith(files, path, name) {
  const lines = (files.text(path) ?? '').split(/\r?\n/);
  const without = renamed(lines.join('\n'), name, '').split('\n');
  return lines.flatMap((line, index) => (line === without[index] ? [] : [`${index + 1}  ${line.trim()}`]));
}

/** @param {Files} files @param {string} from @param {string} to */
function warningAbout(files, from, to) {
  const firstWith = (/** @type {string[]} */ paths, /** @type {string} */ name) =>
    paths.find((path) => NAME.test(name) && linesWith(files, path, name).length > 0);
  const given = firstWith(files.paths().filter((path) => inKit(path) && isCpp(path)), from);
  const taken = from !== to && firstWith(files.own(), to);
  return (given ? `${given} also uses ${from}, and cannot be changed. ` : '')
    + (taken ? `${taken} uses ${to} already.` : '');
}

/** @param {Files} files @param {string} from */
function choicesFor(files, from) {
  const choices = files.own().flatMap((path) => {
    const lines = NAME.test(from) ? linesWith(files, path, from) : [];
    const box = element('input', { type: 'checkbox', checked: true, value: path });
    return lines.length === 0 ? []
      : [element('label', {}, box, ' ', element('b', {}, path)), element('pre', {}, lines.join('\n'))];
  });
  return choices.length > 0 ? choices : ['No file has that name in its code.'];
}

/** @param {Files} files @param {string} word @param {(path: string, text: string) => void} edit */
export function offerToRename(files, word, edit) {
  const field = (/** @type {string} */ id) =>
    element('input', { id, value: word, required: true, pattern: NAME.source, spellcheck: false, autocomplete: 'off' });
  const [from, to] = [field('old-name'), field('new-name')];
  const [warning, choices] = [element('p', { role: 'status' }), element('div', { id: 'uses' })];
  const form = element('form', {}, element('div', { className: 'tools' },
    element('label', {}, 'Rename ', from), element('label', {}, 'to ', to),
    element('button', { className: 'main' }, 'Rename'), button('Cancel', closeDialog)), warning, choices);
  to.oninput = () => { warning.textContent = warningAbout(files, from.value, to.value); };
  from.oninput = () => {
    choices.replaceChildren(...choicesFor(files, from.value));
    to.oninput();
  };
  form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    for (const { value: path } of choices.querySelectorAll(':checked')) {
      edit(path, renamed(files.text(path) ?? '', from.value, to.value));
    }
    closeDialog();
  };
  from.oninput();
  showDialog(form);
  const first = word ? to : from;
  first.focus();
  first.select();
}
