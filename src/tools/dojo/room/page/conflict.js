/** Two browsers changed the same lines. Both texts go to the archive, and the pair chooses. */
import { byId, draw, element, once } from './elements.js';
import { changesBetween } from './lines.js';

/** @param {string} theirs @param {string} mine */
function differences(theirs, mine) {
  const lines = theirs.split('\n');
  const row = (/** @type {string} */ tag, /** @type {string} */ whose) =>
    (/** @type {string} */ line) => element(tag, {}, `${whose}  ${line}\n`);
  return changesBetween(theirs, mine).flatMap((change) => [
    `Line ${change.from + 1}\n`,
    ...lines.slice(change.from, change.to).map(row('del', 'theirs')),
    ...change.lines.map(row('ins', 'mine  ')),
  ]);
}

/** @param {import('./files.js').Files} files @param {(path: string) => void} onChoice */
export function showConflict(files, onChoice) {
  const [path] = files.conflicts();
  const isNew = byId('conflict').hidden;
  byId('conflict').hidden = !path;
  if (!path) return;
  if (isNew) files.putAside().catch(() => {}); // The choice tries again, and says what fails.
  const theirs = files.stored[path] ?? null;
  byId('conflict-cause').textContent = `Another browser ${theirs === null ? 'deleted' : 'changed the same lines of'} ${path}.`;
  draw(byId('conflict-text'), [theirs, files.text(path)], () => differences(theirs ?? '', files.text(path) ?? ''));
  const choose = (/** @type {boolean} */ isMine) => once(async () => {
    await files.putAside(isMine && theirs !== null ? { [path]: theirs } : {});
    files.settle(path, isMine ? files.text(path) : files.stored[path] ?? null);
    onChoice(path);
  });
  byId('theirs').onclick = choose(false);
  byId('mine').onclick = choose(true);
}
