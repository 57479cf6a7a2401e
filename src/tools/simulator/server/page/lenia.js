import { ask, askForJson } from './server.js';
import { contains, wrapped } from './world.js';

/** @typedef {import('./world.js').Cell} Cell */
/** @typedef {import('./world.js').World} World */
/** @typedef {{potentials: Float32Array, next: Float32Array}} Forecast */

const brushRadius = 5;
const patch = { side: 20, cellsForEach: 2000 };

/** Colours from a value of 0 to a value of 1. */
const ramps = {
  plain: ramp([255, 255, 255], [125, 211, 222], [10, 114, 208], [20, 33, 61]),
  grows: ramp([255, 255, 255], [90, 165, 235], [10, 114, 208], [5, 60, 130]),
  fades: ramp([255, 255, 255], [245, 160, 110], [217, 72, 15], [140, 40, 5]),
};

/** @implements {World} */
export class LeniaWorld {
  game = /** @type {const} */ ('lenia');

  /** @param {Float32Array<ArrayBuffer>} values A square, in reading order.
   * @param {string} rule The seed whose rule it lives by. @param {Forecast} [forecast] */
  constructor(values, rule, generation = 0, forecast = undefined) {
    const mass = values.reduce((sum, value) => sum + value, 0);
    this.values = values;
    this.rule = rule;
    this.generation = generation;
    this.forecast = forecast;
    this.size = Math.sqrt(values.length);
    this.amount = mass.toFixed(2);
    this.area = { x: 0, y: 0, width: this.size, height: this.size, wraps: true };
    this.isEmpty = mass === 0;
    this.settled = this.isEmpty;
    this.explained = forecast !== undefined;
  }

  /** @param {string} name @param {number} size */
  static async seed(name, size) {
    return new LeniaWorld(await floats(ask('lenia/seed', { name, size })), name);
  }

  /** @param {Blob} file @param {string} name @param {number} size */
  static async read(file, name, size) {
    const { rule, values } = await askForJson('lenia/read', { name, size }, file);
    return new LeniaWorld(Float32Array.from(values), rule);
  }

  /** @param {{values: number[], rule: string, generation: number}} stored */
  static fromJSON({ values, rule, generation }) {
    return new LeniaWorld(Float32Array.from(values), rule, generation);
  }

  toJSON() {
    const { game, values, rule, generation } = this;
    return { game, values: [...values], rule, generation };
  }

  /** @param {number} steps @param {boolean} explain */
  async run(steps, explain) {
    const query = { rule: this.rule, size: this.size, steps, explain };
    const all = await floats(ask('lenia/run', query, new Blob([this.values])));
    const { length } = this.values;
    const squaresToFrame = explain ? 3 : 1;
    return Array.from({ length: all.length / length / squaresToFrame }, (_, frame) => {
      const [values, potentials, next] = [0, 1, 2]
        .map((square) => (frame * squaresToFrame + square) * length)
        .map((start) => all.subarray(start, start + length));
      const generation = this.generation + frame + Math.sign(steps);
      return new LeniaWorld(
        values,
        this.rule,
        generation,
        explain ? { potentials, next } : undefined,
      );
    });
  }

  /** A file without a heading lives by the glider's rule. */
  async saved() {
    const heading = this.rule === 'glider' ? [] : [`#Lenia version=1 rule=${this.rule}`];
    const rows = Array.from({ length: this.size }, (_, y) =>
      this.values.subarray(y * this.size, (y + 1) * this.size).map(levelOf),
    );
    return new File([[...heading, ...rows].join('\n'), '\n'], 'lenia.csv');
  }

  /** @param {string} rule */
  ruledBy(rule) {
    return new LeniaWorld(this.values, rule, this.generation);
  }

  /** What lives moves to the middle, so that the new edge cuts nothing. @param {number} size */
  resized(size) {
    const { x, y, width, height } = this.#boxAroundLife();
    if (Math.max(width, height) > size) {
      throw new Error(
        `what lives here is ${width} by ${height}, and does not fit; erase some, or choose a larger torus`,
      );
    }
    const middle = { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
    const values = new Float32Array(size * size);
    for (const { x: right, y: down } of square(Math.min(size, this.size))) {
      const from = this.#indexOf({ x: middle.x + right, y: middle.y + down });
      values[(size / 2 + down) * size + size / 2 + right] = this.values[from];
    }
    return new LeniaWorld(values, this.rule, this.generation);
  }

  bounds() {
    return this.area;
  }

  /** @param {import('./painter.js').Painter} painter @param {boolean} teaching */
  paint(painter, teaching) {
    const picture = new ImageData(this.size, this.size);
    const pixels = new Uint32Array(picture.data.buffer);
    const next = teaching ? this.forecast?.next : undefined;
    this.values.forEach((value, at) => {
      const colours = next ? ramps[next[at] < value ? 'fades' : 'grows'] : ramps.plain;
      pixels[at] = colours[levelOf(value)];
    });
    painter.image(picture, this.area);
  }

  /** @param {Cell} cell */
  isAlive(cell) {
    return this.values[this.#indexOf(cell)] > 0;
  }

  /** @param {Cell} cell */
  why(cell) {
    const { potentials, next } = /** @type {Forecast} */ (this.forecast);
    const at = this.#indexOf(cell);
    const [now, potential, then] = [this.values, potentials, next].map((square) =>
      Math.abs(square[at]).toFixed(3),
    );
    const name = ['Fading', 'No change', 'Growth'][Math.sign(next[at] - this.values[at]) + 1];
    return {
      name,
      text: `The ring around this cell averages ${potential}, which takes it from ${now} to ${then}.`,
    };
  }

  /** A single cell would fade at once, so the brush is a soft blob.
   * @param {Cell[]} stroke @param {boolean} alive */
  drawn(stroke, alive) {
    const values = this.values.slice();
    for (const { x, y } of stroke.filter((cell) => contains(this.area, cell))) {
      for (const { x: right, y: down } of square(2 * brushRadius + 1)) {
        const strength = 1 - Math.hypot(right, down) / brushRadius;
        const at = this.#indexOf({ x: x + right, y: y + down });
        if (strength > 0) {
          values[at] = alive ? Math.max(values[at], strength) : 0;
        }
      }
    }
    return new LeniaWorld(values, this.rule, this.generation);
  }

  cleared() {
    return new LeniaWorld(new Float32Array(this.values.length), this.rule);
  }

  /** Patches of noise: noise everywhere would crowd itself out. */
  randomised() {
    const values = new Float32Array(this.values.length);
    for (let count = 0; count < values.length / patch.cellsForEach; count++) {
      const [x, y] = [Math.random(), Math.random()].map((part) => Math.floor(part * this.size));
      for (const offset of square(patch.side)) {
        values[this.#indexOf({ x: x + offset.x, y: y + offset.y })] = Math.random();
      }
    }
    return new LeniaWorld(values, this.rule);
  }

  /** Around all that can be seen. It may reach past the edge of the torus. */
  #boxAroundLife() {
    const [columns, rows] = [new Set(), new Set()];
    this.values.forEach((value, at) => {
      if (levelOf(value) > 0) {
        columns.add(at % this.size);
        rows.add(Math.floor(at / this.size));
      }
    });
    const [across, down] = [columns, rows].map((places) => stretchAround(places, this.size));
    return { x: across.start, y: down.start, width: across.length, height: down.length };
  }

  /** @param {Cell} cell */
  #indexOf(cell) {
    const { x, y } = wrapped(this.area, cell);
    return y * this.size + x;
  }
}

/** @param {Promise<ArrayBuffer>} bytes */
async function floats(bytes) {
  return new Float32Array(await bytes);
}

/** From 0 to 255, as it is shown and saved. @param {number} value */
function levelOf(value) {
  return Math.round(value * 255);
}

/** The shortest stretch of a circle that holds all the places: the rest is its longest gap.
 * @param {Set<number>} places @param {number} circumference */
function stretchAround(places, circumference) {
  const sorted = [...places].sort((one, other) => one - other);
  let shortest = { start: 0, length: sorted.length > 0 ? circumference : 0 };
  sorted.forEach((start, index) => {
    const end = index > 0 ? sorted[index - 1] + circumference : sorted[sorted.length - 1];
    if (end - start + 1 < shortest.length) {
      shortest = { start, length: end - start + 1 };
    }
  });
  return shortest;
}

/** The cells of a square around 0, 0. @param {number} side @returns {Cell[]} */
function square(side) {
  const half = Math.floor(side / 2);
  return Array.from({ length: side * side }, (_, at) => ({
    x: (at % side) - half,
    y: Math.floor(at / side) - half,
  }));
}

/** 256 opaque pixels that blend from each colour to the next. @param {...number[]} stops */
function ramp(...stops) {
  const bytes = Array.from({ length: 256 }, (_, level) => {
    const place = (level / 256) * (stops.length - 1);
    const [from, to] = stops.slice(Math.floor(place));
    return [...from.map((channel, index) => channel + (to[index] - channel) * (place % 1)), 255];
  });
  return new Uint32Array(new Uint8ClampedArray(bytes.flat()).buffer);
}
