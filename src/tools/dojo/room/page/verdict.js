import { button, byId, draw, withoutHostPaths } from './elements.js';

const PLACE = /(?:^|\s|\()(?:\.\/)?([\w./+-]+\.[\w+]+):(\d+)(?::\d+)?:? ?(.*)$/;

/** @param {string} text */
const inRoomWords = (text) => withoutHostPaths(text)
  .replace(/move\s+(\S+) out of the way and run '[^']*'/, 'open\n$1, and press Go back')
  .replace(/: (\.\/)?dojo solution \S+/, '.')
  .replace(/[;:] (see )?'(\.\/)?dojo doctor'( says why)?/, '; tell the facilitator');

/** Each line of the verdict that names a line of code. @returns {import('./editor.js').Remark[]} */
export function remarksIn(/** @type {any} */ verdict) {
  if (!verdict || verdict.verdict === 'put back') return []; // That code has left the editor.
  return verdict.text.trimEnd().split('\n').slice(0, -1).map((line) => line.match(PLACE)).filter(Boolean)
    .map(([, path, line, said]) =>
      ({ path, line: Number(line), message: /^(Failure|\)?)$/.test(said) ? verdict.summary : said }));
}

/** @param {any} state */
function summaryOf({ last, lights, guesses }) {
  if (!last) return 'Save to get a verdict.';
  const { guess, is_a_surprise: isASurprise } = guesses[lights.length] ?? {};
  const sign = last.verdict === 'put back' ? '←' : (last.done ? '✓' : '✗');
  const outcome = isASurprise ? 'What did you not know?' : 'You were right.';
  return `${sign} ${last.verdict}: ${inRoomWords(last.summary)}${guess ? ` — You said ${guess}. ${outcome}` : ''}`;
}

/**
 * @param {any} state @param {string} waiting What the pair is waiting for, if anything.
 * @param {string[]} paths @param {(path: string, line: number) => void} goTo
 */
export function showVerdict(state, waiting, paths, goTo) {
  const verdict = state.last;
  const isPutBack = verdict?.verdict === 'put back';
  const summary = waiting || summaryOf(state);
  draw(byId('summary'), summary, () => [summary]);
  const colour = isPutBack ? 'revert' : (verdict?.done ? 'green' : 'red');
  byId('verdict').className = !verdict || waiting ? '' : colour;
  byId('again').hidden = !isPutBack || waiting !== '';
  byId('survivors').hidden = !verdict?.spoiler;
  draw(byId('survivors').lastChild, verdict, () => [verdict?.spoiler ?? '']);
  const lines = inRoomWords(verdict?.text ?? '').trimEnd().split('\n');
  const detail = (isPutBack ? ['The code that was taken away had this verdict:', ...lines] : lines.slice(0, -1))
    .join('\n').trimEnd();
  draw(byId('detail'), [detail, paths], () => (detail ? detail.split('\n') : []).flatMap((text) => {
    const [, path, line] = text.match(PLACE) ?? [];
    const isLink = paths.includes(path) && !isPutBack;
    return [isLink ? button(text, () => goTo(path, Number(line))) : text, '\n'];
  }));
}
