import { LeniaWorld } from './lenia.js';
import { LifeWorld } from './life.js';
import { element } from './screen.js';

/** @typedef {import('./world.js').World} World */
/** @typedef {{name: string, description: string, rle: string}} Entry */

const leniaSize = () => Number(element('size', HTMLSelectElement).value);

/** A pattern with no board of its own joins the one in use.
 * @param {Blob} file @param {string} name @param {World} current */
async function readLife(file, name, current) {
  const world = await LifeWorld.read(file, name);
  const board = current instanceof LifeWorld ? current.frame.board : null;
  return board && !world.frame.board ? world.with({ board }) : world;
}

/** Patterns come in from the catalogue, a file or the clipboard, and go out as a file.
 * @param {import('./session.js').Session} session @param {import('./screen.js').Screen} screen
 * @param {{catalogue: Entry[], seeds: string[]}} builtIn */
export function listenForPatterns(session, screen, { catalogue, seeds }) {
  /** @param {(current: World) => Promise<World>} read */
  const load = async (read) => {
    const world = await session.change(async (current) => screen.fitted(await read(current)));
    if (world instanceof LifeWorld && world.frame.leftOut) {
      session.say(`Live cells outside the file's own board, left out: ${world.frame.leftOut}.`);
    }
  };

  /** @param {File | undefined} file */
  const loadFile = (file, isCsv = /\.csv$/i.test(file?.name ?? '')) =>
    file &&
    load((current) =>
      isCsv ? LeniaWorld.read(file, file.name, leniaSize()) : readLife(file, file.name, current),
    );

  /** @param {DataTransfer | null} transfer @param {string} name */
  const receive = (transfer, name) => {
    const text = transfer?.getData('text/plain');
    if (transfer?.files.length || !text) {
      return loadFile(transfer?.files[0]);
    }
    return loadFile(new File([text], name), /^[\d.\s]+[,;\t][\d.\s,;]+$/.test(text.slice(0, 200)));
  };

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
    load((current) =>
      entry
        ? readLife(new Blob([entry.rle]), entry.name, current)
        : LeniaWorld.seed(seed, leniaSize()),
    );
  };
  list.onblur = () => {
    list.value = ''; // So that the same pattern can be picked again.
  };

  const chooser = element('file', HTMLInputElement);
  element('open', HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    loadFile(chooser.files?.[0]);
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

  element('save', HTMLButtonElement).onclick = () =>
    session.world.saved().then(download, (error) => session.fail(error));
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}
