/** The ways back to earlier code, and on from our solution. The host archives what they replace. */
import { button, byId, closeDialog, element, showDialog, withoutHostPaths } from './elements.js';
import { inKit } from './files.js';
import { call, insist } from './host.js';
import { prose } from './prose.js';

/** @typedef {import('./desk.js').Desk} Desk */

/** @type {Record<string, string>} By the reason that ends the name of an entry in the archive. */
const REASONS = {
  typed: 'Typed, and not in the editor any more',
  'put-back': 'Taken away by a put-back',
  session: 'At the end of an earlier session',
  replaced: 'Before the change was dealt again',
  restore: 'Before you went back',
  move: 'Before you took over from our solution',
  undone: 'From a round that was undone',
  copy: 'As it came back when a round was undone',
};

/** @param {...(Node|string)} controls */
const tools = (...controls) => element('div', { className: 'tools' }, ...controls);

/** @param {Desk} desk @param {string} route @param {Record<string, string>} [query] */
export const read = (desk, route, query = {}) =>
  insist(desk.token, `${route}?${new URLSearchParams({ exercise: desk.files.exercise, ...query })}`);

/** @param {Desk} desk @param {string} label @param {object} target */
function wayBack(desk, label, target, properties = {}) {
  const { exercise } = desk.files;
  return button(label, async () => {
    closeDialog();
    await desk.send();
    await call(desk.token, 'go-back', { exercise, ...target });
    await desk.refresh();
  }, properties);
}

/** It gets no verdict yet, or the card would take it away again. @param {Desk} desk @param {number} step */
export async function typeAgain(desk, step) {
  const { files } = desk;
  const code = (await read(desk, 'code', { step: `${step}` })).files;
  if (files.own().some((path) => files.text(path) !== files.judgedText(path))) await files.putAside();
  if (files !== desk.files) return;
  const paths = [...files.own(), ...Object.keys(code).filter((path) => !inKit(path))];
  desk.type(Object.fromEntries(paths.map((path) => [path, code[path] ?? null])));
}

/** @param {Desk} desk @param {number} step */
export async function showStep(desk, step) {
  const { html } = await read(desk, 'step', { step: `${step}` });
  const back = wayBack(desk, 'Go back to this step', { step }, { id: 'restore' });
  showDialog(tools(back), prose(withoutHostPaths(html)));
}

/** @param {Desk} desk @param {string} entry */
async function showEntry(desk, entry) {
  await desk.send();
  const { html } = await read(desk, 'entry', { entry });
  showDialog(tools(wayBack(desk, 'Bring this code back', { entry }, { id: 'restore' })),
    element('p', {}, html ? 'That would make these changes:' : 'It is the same as your code.'), prose(html));
}

/** @param {Desk} desk */
export async function showWaysBack(desk) {
  byId('aside').hidden = true;
  const { entries } = await read(desk, 'entries');
  const rows = entries.reverse().map((/** @type {string} */ entry) => {
    const reason = entry.replace(/^\d+-/, '');
    return element('li', {}, button(REASONS[reason] ?? reason, () => showEntry(desk, entry)));
  });
  showDialog(element('h2', {}, 'Go back'),
    element('p', {}, 'Your code is kept, whichever you choose. To go back to a step, press its light.'),
    tools(wayBack(desk, `Reset ${desk.path}`, { file: desk.path }, { id: 'reset-file', disabled: inKit(desk.path) }),
      wayBack(desk, 'Reset every file', {}, { id: 'reset' })),
    element('h2', { hidden: rows.length === 0 }, 'Earlier code, the newest first'),
    element('ol', { id: 'entries', reversed: true }, ...rows));
}

/** @param {Desk} desk */
export async function walkThrough(desk) {
  const { moves } = await read(desk, 'moves');
  const turn = (/** @type {string} */ id, /** @type {string} */ label, /** @type {number} */ move) =>
    element('button', { id, disabled: !moves[move - 1], onclick: () => show(move, id) }, label);
  const show = (/** @type {number} */ move, /** @type {string} */ focus) => {
    showDialog(tools(turn('previous', 'Previous', move - 1), turn('next', 'Next', move + 1),
      `${move} of ${moves.length}`, wayBack(desk, 'Take over from here', { move }, { id: 'take-over' })), prose(moves[move - 1]));
    byId(byId(focus).disabled ? 'close' : focus).focus();
  };
  show(1, 'next');
}
