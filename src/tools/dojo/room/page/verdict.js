import { button, byId, draw } from './elements.js';

const PLACE = /^(?:\.\/)?([\w./+-]+):(\d+)(?::\d+)?:? ?(.*)$/;

/** Each line of the verdict that names a line of code. @returns {import('./editor.js').Remark[]} */
export function remarksIn(/** @type {any} */ verdict) {
  return (verdict?.text ?? '').split('\n').map((line) => line.match(PLACE)).filter(Boolean)
    .map(([, path, line, said]) => ({ path, line: Number(line), message: said || verdict.summary }));
}

/**
 * @param {any} verdict @param {boolean} isJudging @param {string[]} paths
 * @param {(path: string, line: number) => void} goTo
 */
export function showVerdict(verdict, isJudging, paths, goTo) {
  const sign = verdict?.done ? '✓' : '✗';
  const words = verdict ? `${sign} ${verdict.verdict}: ${verdict.summary}` : 'Save to get a verdict.';
  const summary = isJudging ? 'Building and testing…' : words;
  draw(byId('summary'), summary, () => [summary]);
  byId('verdict').className = !verdict || isJudging ? '' : (verdict.done ? 'green' : 'red');
  byId('survivors').hidden = !verdict?.spoiler;
  draw(byId('survivors').lastChild, verdict, () => [verdict?.spoiler ?? '']);
  const lines = (verdict?.text ?? '').trimEnd().split('\n');
  const detail = verdict?.verdict === 'put back' ? lines : lines.slice(0, -1);
  draw(byId('detail'), [detail, paths], () => detail.flatMap((text) => {
    const [, path, line] = text.match(PLACE) ?? [];
    return [paths.includes(path) ? button(text, () => goTo(path, Number(line))) : text, '\n'];
  }));
}
