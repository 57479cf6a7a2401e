import { ask, askForJson } from './server.js';
import { contains } from './world.js';

/** @typedef {import('./world.js').Cell} Cell */
/** @typedef {import('./world.js').World} World */
/** @typedef {{width: number, height: number, wraps: boolean}} Board A size of 0 is unbounded. */
/** @typedef {import('./world.js').Reason & {change: 'born' | 'survives' | 'dies' | 'none'}} Reason */

/**
 * A generation as the server writes it.
 * @typedef {object} Frame
 * @property {number[]} cells The x and y of each live cell.
 * @property {string} rule
 * @property {(Board & Cell) | null} board With its top left cell.
 * @property {number} generation
 * @property {boolean} [settled]
 * @property {string[]} [warnings] About the file that it was read from.
 * @property {Reason[]} [reasons] The first is for every cell without a verdict.
 * @property {number[]} [verdicts] The x, y and reason of each cell that is alive or next to life.
 */

const reach = 1e15;
const soup = { side: 200, largestSide: 500, density: 1 / 3 };

/** @implements {World} */
export class LifeWorld {
  game = /** @type {const} */ ('life');

  /** @param {Frame} frame @param {boolean} explained */
  constructor(frame, explained = false) {
    const { board } = frame;
    this.frame = frame;
    this.explained = explained;
    this.generation = frame.generation;
    this.settled = frame.settled ?? false;
    this.amount = (frame.cells.length / 2).toLocaleString('en-GB');
    this.isEmpty = frame.cells.length === 0;
    this.area = {
      x: board?.width ? board.x : -reach,
      y: board?.height ? board.y : -reach,
      width: board?.width || 2 * reach,
      height: board?.height || 2 * reach,
      wraps: board?.wraps ?? false,
    };
  }

  /** @param {Blob} file @param {string} name */
  static async read(file, name) {
    return new LifeWorld(await askForJson('life/read', { name }, file));
  }

  /** @param {Frame} frame */
  static fromJSON({ cells, rule, board, generation }) {
    return new LifeWorld({ cells, rule, board, generation });
  }

  toJSON() {
    const { cells, rule, board, generation } = this.frame;
    return { game: this.game, cells, rule, board, generation };
  }

  /** @param {{rule?: string, board?: Board | null}} settings */
  async with(settings) {
    const [frame] = await askForJson('life/run', { steps: 0 }, this.#body(settings));
    return new LifeWorld(frame);
  }

  /** @param {number} steps @param {boolean} explain */
  async run(steps, explain) {
    /** @type {Frame[]} */
    const frames = await askForJson('life/run', { steps, explain }, this.#body());
    return frames.map((frame) => new LifeWorld(frame, explain));
  }

  async saved() {
    return new File([await ask('life/rle', {}, this.#body())], 'life.rle');
  }

  bounds() {
    const { cells } = this.frame;
    let [left, top] = cells.length ? cells : [0, 0];
    let [right, bottom] = [left, top];
    for (let at = 0; at < cells.length; at += 2) {
      [left, right] = [Math.min(left, cells[at]), Math.max(right, cells[at])];
      [top, bottom] = [Math.min(top, cells[at + 1]), Math.max(bottom, cells[at + 1])];
    }
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** @param {import('./painter.js').Painter} painter @param {boolean} teaching */
  paint(painter, teaching) {
    const { cells, verdicts = [], reasons = [] } = this.frame;
    painter.grid(this.area);
    painter.squares(cells, 'ink');
    if (teaching) {
      /** @type {Record<Reason['change'], number[]>} */
      const about = { born: [], survives: [], dies: [], none: [] };
      for (let at = 0; at < verdicts.length; at += 3) {
        about[reasons[verdicts[at + 2]].change].push(verdicts[at], verdicts[at + 1]);
      }
      painter.discs(about.born, 'born');
      painter.squares(about.dies, 'dies');
      painter.crosses(about.dies, 'paper');
    }
  }

  /** @param {Cell} cell */
  isAlive(cell) {
    return indexOf(cell, this.frame.cells, 2) >= 0;
  }

  /** @param {Cell} cell */
  why(cell) {
    const { verdicts = [], reasons = [] } = this.frame;
    const at = indexOf(cell, verdicts, 3);
    return reasons[at < 0 ? 0 : verdicts[at + 2]];
  }

  /** The old marks stay until new ones come, so that drawing does not make them flicker.
   * @param {Cell[]} stroke @param {boolean} alive */
  drawn(stroke, alive) {
    const onBoard = stroke.filter((cell) => contains(this.area, cell));
    const touched = new Set(onBoard.map(({ x, y }) => `${x},${y}`));
    const cells = alive ? onBoard.flatMap(({ x, y }) => [x, y]) : [];
    const old = this.frame.cells;
    for (let at = 0; at < old.length; at += 2) {
      if (!touched.has(`${old[at]},${old[at + 1]}`)) {
        cells.push(old[at], old[at + 1]);
      }
    }
    return new LifeWorld({ ...this.frame, cells, settled: false });
  }

  cleared() {
    return this.#seeded([]);
  }

  randomised() {
    const { board } = this.frame;
    const width = Math.min(board?.width || soup.side, soup.largestSide);
    const height = Math.min(board?.height || soup.side, soup.largestSide);
    const cells = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (Math.random() < soup.density) {
          cells.push(x - Math.floor(width / 2), y - Math.floor(height / 2));
        }
      }
    }
    return this.#seeded(cells);
  }

  /** @param {number[]} cells */
  #seeded(cells) {
    return new LifeWorld({ cells, rule: this.frame.rule, board: this.frame.board, generation: 0 });
  }

  /** @param {{rule?: string, board?: Board | null}} settings */
  #body(settings = {}) {
    return new Blob([JSON.stringify({ ...this.toJSON(), ...settings })]);
  }
}

/** @param {Cell} cell @param {number[]} records Each begins with x and y. @param {number} length */
function indexOf({ x, y }, records, length) {
  return records.findIndex(
    (value, at) => at % length === 0 && value === x && records[at + 1] === y,
  );
}
