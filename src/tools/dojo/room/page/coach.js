import { byId, draw, element } from './elements.js';

/** @typedef {{path: string, line: number, question: string, seed: string}} Question */

/** @type {Record<string, string>} What pairs have done, by the kind of the coach's remark. */
const HABITS = {
  'behaviour-changed': 'changed the game in a refactoring',
  'idle-test': 'a test that cannot fail',
  'no-assertion': 'a test with no assertion',
  'no-red': 'written a test and its code at once',
  'not-life': 'a game that is not Life',
  sanitizer: 'a fault of memory',
  survivor: 'code that can change unnoticed',
  'test-edited': 'changed a test to make it pass',
  'test-removed': 'removed a test',
  unreached: 'code that no test reaches',
  'untested-code': 'added code that no test reaches',
};

/** Shows one question at a time. */
export class CoachPanel {
  #chosen = 0;
  #step = '';

  next() {
    this.#chosen += 1;
  }

  /**
   * @param {Question[]} questions @param {string} step It changes with each verdict.
   * @param {(path: string, line: number) => void} goTo
   * @returns {import('./editor.js').Remark[]} For the editor.
   */
  show(questions, step, goTo) {
    if (step !== this.#step) this.#chosen = 0;
    this.#step = step;
    byId('coach').hidden = questions.length === 0;
    if (questions.length === 0) return [];
    const place = this.#chosen % questions.length;
    const { path, line, question, seed } = questions[place];
    const message = [question, seed.trim()].filter(Boolean).join('\n');
    draw(byId('question-text'), message, () => [message]);
    byId('question-place').textContent = path && `${path}:${line}`;
    byId('question-place').hidden = !path;
    byId('question-place').onclick = () => goTo(path, line);
    byId('next-question').textContent = `Next (${place + 1} of ${questions.length})`;
    byId('next-question').hidden = questions.length === 1;
    return [{ path, line, message, kind: 'question' }];
  }
}

/** @param {string} theme A kind of remark, and perhaps the rule of the game that it is about. */
function habitFor(theme) {
  const [kind, rule] = theme.split(': ');
  if (!rule) return HABITS[kind] ?? kind;
  return kind === 'not-life' ? `a game that gets ${rule} wrong` : `not tested ${rule}`;
}

/** The commonest first. @param {{name: string, themes?: string[]}[]} seats */
export function commonThemes(seats) {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const { name, themes = [] } of seats) {
    for (const theme of themes) names.set(theme, [...names.get(theme) ?? [], name]);
  }
  return [...names].sort(([, one], [, other]) => other.length - one.length).map(([theme, pairs]) =>
    element('li', {}, `${pairs.length} ${pairs.length === 1 ? 'pair has' : 'pairs have'} ${habitFor(theme)}`,
      element('small', {}, ` ${pairs.join(', ')}`)));
}
