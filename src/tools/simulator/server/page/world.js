// What the rest of the page may ask of a game. LifeWorld and LeniaWorld both answer.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Box & {wraps: boolean}} Area */
/** @typedef {{name: string, text: string}} Reason */

/**
 * One generation, never changed once made. The server keeps nothing, so this is all the state.
 * @typedef {object} World
 * @property {'life' | 'lenia'} game
 * @property {number} generation
 * @property {string} amount The population or the mass, for display.
 * @property {boolean} isEmpty
 * @property {Area} area Where cells can be.
 * @property {boolean} settled Whether it is the same as the generation before.
 * @property {boolean} explained Whether the server has said what happens to each cell next.
 * @property {() => Box} bounds What to fit into the view.
 * @property {(steps: number, explain: boolean) => Promise<World[]>} run Up to `steps` generations
 *     after this one; with no steps, this one again.
 * @property {(painter: import('./painter.js').Painter, teaching: boolean) => void} paint
 * @property {(cell: Cell) => boolean} isAlive
 * @property {(cell: Cell) => Reason} why
 * @property {(cells: Cell[], alive: boolean) => World} drawn
 * @property {() => World} cleared
 * @property {() => World} randomised
 * @property {() => Promise<File>} saved
 * @property {() => object} toJSON What its class's `fromJSON` takes, with the `game`.
 */

/** @param {Box} box @param {Cell} cell */
export function contains(box, { x, y }) {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** @param {Box} one @param {Box} other */
export function overlap(one, other) {
  return (
    Math.max(one.x, other.x) < Math.min(one.x + one.width, other.x + other.width) &&
    Math.max(one.y, other.y) < Math.min(one.y + one.height, other.y + other.height)
  );
}

/** The cell that this one stands for, which differs only past the edge of a torus.
 * @param {Area} area @param {Cell} cell @returns {Cell} */
export function wrapped(area, cell) {
  /** @type {(value: number, start: number, size: number) => number} */
  const wrap = (value, start, size) => value - Math.floor((value - start) / size) * size;
  return area.wraps
    ? { x: wrap(cell.x, area.x, area.width), y: wrap(cell.y, area.y, area.height) }
    : cell;
}
