import { element } from './elements.js';
import { LeniaWorld } from './lenia.js';
import { LifeWorld } from './life.js';

/** @typedef {import('./session.js').Session} Session */
/** @typedef {{name: string, description: string, rle: string}} Entry */

const looksLikeLenia = /^(#Lenia\b|[\d.\s]+[,;\t][\d.\s,;]+$)/;
const leniaSize = () => Number(element('size', HTMLSelectElement).value);

/** Patterns come in from the list, a file or the clipboard.
 * @param {Session} session @param {{catalogue: Entry[], seeds: string[]}} builtIn */
export function listenForPatterns(session, builtIn) {
  listenToList(session, builtIn);

  /** @param {File | undefined} file */
  const open = (file) => file && session.inTurn(() => loadFile(session, file));

  /** @param {DataTransfer | null} transfer @param {string} name */
  const receive = (transfer, name) => {
    const text = transfer?.getData('text/plain');
    open(transfer?.files[0] ?? (text ? new File([text], name) : undefined));
  };

  const chooser = element('file', HTMLInputElement);
  element('open', HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    open(chooser.files?.[0]);
    chooser.value = '';
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    receive(event.dataTransfer, 'dropped text');
  };
  document.addEventListener('paste', ({ target, clipboardData }) => {
    if (!(target instanceof Element && target.matches('[list], [type=number]'))) {
      receive(clipboardData, 'pasted text');
    }
  });
}

/** @param {Session} session @param {{catalogue: Entry[], seeds: string[]}} builtIn */
function listenToList(session, { catalogue, seeds }) {
  const list = element('catalogue', HTMLSelectElement);
  element('life-patterns', HTMLElement).append(
    ...catalogue.map(({ name, description }) =>
      Object.assign(new Option(name), { title: description }),
    ),
  );
  element('lenia-patterns', HTMLElement).append(
    ...seeds.map((name) => new Option(`Lenia ${name}`, `lenia ${name}`)),
  );
  list.onchange = () => {
    const entry = catalogue.find(({ name }) => name === list.value);
    const seed = list.value.replace('lenia ', '');
    session.inTurn(() => (entry ? loadEntry(session, entry) : loadSeed(session, seed)));
  };
  list.onblur = () => (session.screen.stale = true);
}

/** @param {Session} session @param {Entry} entry */
async function loadEntry(session, { name, rle }) {
  const pattern = await LifeWorld.read(new Blob([rle]), name);
  const { rule, board } = lastLifeFrame(session) ?? pattern.frame;
  session.become(await pattern.with({ rule, board }), { name, replaces: true });
  if (rule !== pattern.frame.rule) {
    session.say(`The rule is still ${rule}. The list is made for ${pattern.frame.rule}.`);
  }
}

/** @param {Session} session @param {string} seed */
async function loadSeed(session, seed) {
  const world = await LeniaWorld.seed(seed, leniaSize());
  session.become(world, { name: `Lenia ${seed}`, replaces: true });
}

/** @param {Session} session @param {File} file */
async function loadFile(session, file) {
  const { name } = file;
  if (/\.csv$/i.test(name) || looksLikeLenia.test(await file.slice(0, 200).text())) {
    return session.become(await LeniaWorld.read(file, name, leniaSize()), { name, replaces: true });
  }
  return loadLife(session, await LifeWorld.read(file, name), name);
}

/** A file brings its rule, and joins the board in use unless it has its own.
 * @param {Session} session @param {LifeWorld} pattern @param {string} name */
async function loadLife(session, pattern, name) {
  const { rule, board, warnings = [] } = pattern.frame;
  const notices = warnings.map((warning) => `Warning about ${name}: ${warning}.`);
  if (pattern.isEmpty && !board) {
    return session.say(`There is no live cell in ${name}. Nothing was loaded.`);
  }
  if (notices.length > 0 && !confirm([...notices, 'Load it anyway?'].join(' '))) {
    return session.say([...notices, 'Nothing was loaded.'].join(' '));
  }
  const last = lastLifeFrame(session) ?? pattern.frame;
  const world = last.board && !board ? await pattern.with({ board: last.board }) : pattern;
  session.become(world, { name, replaces: true });
  if (rule !== last.rule) {
    notices.push(`This pattern changed the rule from ${last.rule} to ${rule}.`);
  }
  if (notices.length > 0) {
    session.say([...notices, 'Undo brings back what you had.'].join(' '));
  }
}

/** Life's rule and board outlast a visit to Lenia. @param {Session} session */
function lastLifeFrame(session) {
  const worlds = session.moments.map(({ world }) => world);
  return worlds.findLast((world) => world instanceof LifeWorld)?.frame;
}
