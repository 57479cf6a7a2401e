/** Texts compared line by line. */

/** @typedef {{from: number, to: number, lines: string[]}} Change It replaces the old lines [from, to). */

const MOST_COMPARISONS = 4_000_000;

/** The one stretch that holds every difference. @param {string[]} before @param {string[]} after @returns {Change} */
function stretchBetween(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from: head, to: before.length - tail, lines: after.slice(head, after.length - tail) };
}

/** For each pair of places, how many lines the rests have in common. @param {string[]} left @param {string[]} right */
function commonRests(left, right) {
  const table = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let row = left.length - 1; row >= 0; row -= 1) {
    for (let column = right.length - 1; column >= 0; column -= 1) {
      table[row][column] = left[row] === right[column] ? table[row + 1][column + 1] + 1
        : Math.max(table[row + 1][column], table[row][column + 1]);
    }
  }
  return table;
}

/** In the order of their lines. @param {string} before @param {string} after @returns {Change[]} */
export function changesBetween(before, after) {
  const stretch = stretchBetween(before.split('\n'), after.split('\n'));
  const [left, right] = [before.split('\n').slice(stretch.from, stretch.to), stretch.lines];
  if (left.length * right.length > MOST_COMPARISONS) return [stretch];
  const common = commonRests(left, right);
  /** @type {Change[]} */
  const changes = [];
  for (let [row, column] = [0, 0]; row < left.length || column < right.length;) {
    if (left[row] === right[column]) {
      [row, column] = [row + 1, column + 1];
      continue;
    }
    const at = stretch.from + row;
    if (changes.at(-1)?.to !== at) changes.push({ from: at, to: at, lines: [] });
    const change = changes[changes.length - 1];
    if (row < left.length && common[row + 1][column] === common[row][column]) {
      [row, change.to] = [row + 1, at + 1];
    } else {
      change.lines.push(right[column]);
      column += 1;
    }
  }
  return changes;
}

/**
 * Both sets of changes, or null if they touch the same lines.
 * @param {string} base @param {string} mine @param {string} theirs
 */
export function merged(base, mine, theirs) {
  const changes = [...changesBetween(base, mine), ...changesBetween(base, theirs)]
    .sort((one, other) => other.from - one.from);
  if (changes.some(({ to }, index) => index > 0 && to >= changes[index - 1].from)) return null;
  const lines = base.split('\n');
  for (const { from, to, lines: added } of changes) lines.splice(from, to - from, ...added);
  return lines.join('\n');
}

/** Where a line is now, counted from 1. @param {number} line @param {string} before @param {string} after */
export function movedLine(line, before, after) {
  let shift = 0;
  for (const { from, to, lines } of changesBetween(before, after)) {
    if (line <= from) break;
    if (line <= to) return Math.max(1, shift + Math.min(line, from + lines.length));
    shift += lines.length - (to - from);
  }
  return line + shift;
}
