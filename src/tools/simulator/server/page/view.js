/** @typedef {import('./world.js').Cell} Cell */
/** @typedef {import('./world.js').Box} Box */

const scales = { smallest: 2 ** -44, largest: 160 };
const margin = 4;
const fewestRowsFitted = 13;

/** Which part of the plane the canvas shows. Lengths on the screen are in CSS pixels. */
export class View {
  centre = { x: 0.5, y: 0.5 };
  scale = 40; // Pixels to a cell.

  /** @param {HTMLElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @returns {Box} In cells and fractions of cells. */
  get window() {
    const width = this.canvas.clientWidth / this.scale;
    const height = this.canvas.clientHeight / this.scale;
    return { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
  }

  /** @param {number} left @param {number} top @returns {Cell} */
  cellAt(left, top) {
    const { x, y } = this.window;
    return { x: Math.floor(x + left / this.scale), y: Math.floor(y + top / this.scale) };
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.centre = { x: this.centre.x + right / this.scale, y: this.centre.y + down / this.scale };
  }

  /** What is at the given place on the screen stays there.
   * @param {number} factor */
  zoom(factor, left = this.canvas.clientWidth / 2, top = this.canvas.clientHeight / 2) {
    const [right, down] = [left - this.canvas.clientWidth / 2, top - this.canvas.clientHeight / 2];
    this.pan(right, down);
    this.scale = Math.min(Math.max(this.scale * factor, scales.smallest), scales.largest);
    this.pan(-right, -down);
  }

  /** @param {Box} box */
  fit(box) {
    this.centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.scale = this.scaleToFit(box);
  }

  /** @param {Box} box */
  scaleToFit({ width, height }) {
    return Math.min(
      this.canvas.clientWidth / (width * 1.02 + margin),
      this.canvas.clientHeight / Math.max(height * 1.02 + margin, fewestRowsFitted),
    );
  }

  /** Pans no further than it takes to show the cell and its neighbours.
   * @param {Cell} cell */
  reveal(cell) {
    const { x, y, width, height } = this.window;
    this.centre = {
      x: this.centre.x + Math.min(0, cell.x - 1 - x) + Math.max(0, cell.x + 2 - x - width),
      y: this.centre.y + Math.min(0, cell.y - 1 - y) + Math.max(0, cell.y + 2 - y - height),
    };
  }
}
