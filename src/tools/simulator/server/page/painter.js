/** @typedef {import('./world.js').Box} Box */
/** @typedef {'paper' | 'grid' | 'ink' | 'born' | 'dies' | 'pointer'} Colour As in style.css. */

const smallestDetail = 7; // Under this many pixels to a cell, there is only room for squares.

/** Draws one frame, given places in cells. Lists of cells are flat: x, y, x, y. */
export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {import('./view.js').View} view */
  constructor(canvas, view) {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.style = getComputedStyle(canvas);
    this.window = view.window;
    this.scale = view.scale * devicePixelRatio;
    this.detailed = view.scale >= smallestDetail;
    this.context.clearRect(0, 0, width, height);
  }

  /** @param {Box} area */
  background(area) {
    this.#use('paper').fillRect(...this.#pixels(area));
  }

  /** @param {Box} area */
  grid(area) {
    if (!this.detailed) {
      return;
    }
    const [left, top, width, height] = this.#pixels(area);
    const context = this.#use('grid', 1);
    const { x, y } = this.window;
    context.save();
    context.rect(left, top, width, height);
    context.clip();
    context.beginPath();
    for (let column = 0; column < this.window.width + 2; column++) {
      context.moveTo(this.#left(Math.floor(x) + column) - 0.5, top);
      context.lineTo(this.#left(Math.floor(x) + column) - 0.5, top + height);
    }
    for (let row = 0; row < this.window.height + 2; row++) {
      context.moveTo(left, this.#top(Math.floor(y) + row) - 0.5);
      context.lineTo(left + width, this.#top(Math.floor(y) + row) - 0.5);
    }
    context.stroke();
    context.restore();
  }

  /** @param {number[]} cells @param {Colour} colour */
  squares(cells, colour) {
    const context = this.#use(colour);
    this.#eachInView(cells, (left, top, width, height) =>
      context.fillRect(left, top, width, height),
    );
  }

  /** @param {number[]} cells @param {Colour} colour */
  discs(cells, colour) {
    if (!this.detailed) {
      return this.squares(cells, colour);
    }
    const context = this.#use(colour);
    this.#eachInView(cells, (left, top, width, height) => {
      context.beginPath();
      context.arc(left + width / 2, top + height / 2, this.scale * 0.3, 0, 2 * Math.PI);
      context.fill();
    });
  }

  /** @param {number[]} cells @param {Colour} colour */
  crosses(cells, colour) {
    const context = this.#use(colour, this.scale / 10);
    const inset = this.scale / 4;
    this.#eachInView(this.detailed ? cells : [], (left, top, width, height) => {
      context.moveTo(left + inset, top + inset);
      context.lineTo(left + width - inset, top + height - inset);
      context.moveTo(left + width - inset, top + inset);
      context.lineTo(left + inset, top + height - inset);
    });
    context.stroke();
  }

  /** One pixel of the picture to a cell. @param {ImageData} picture @param {Box} area */
  image(picture, area) {
    const source = new OffscreenCanvas(picture.width, picture.height);
    source.getContext('2d')?.putImageData(picture, 0, 0);
    const [left, top] = [this.#left(area.x), this.#top(area.y)];
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(source, left, top, area.width * this.scale, area.height * this.scale);
  }

  /** @param {Box} box @param {Colour} colour @param {number} thickness @param {number[]} dashes */
  outline(box, colour, thickness, dashes = []) {
    const context = this.#use(colour, thickness * devicePixelRatio);
    context.setLineDash(dashes);
    context.strokeRect(...this.#pixels(box));
    context.setLineDash([]);
  }

  /** @param {number[]} cells @param {(...pixels: [number, number, number, number]) => void} draw */
  #eachInView(cells, draw) {
    const gap = this.detailed ? 1 : 0;
    const { width, height } = this.context.canvas;
    for (let at = 0; at < cells.length; at += 2) {
      const [left, right] = [this.#left(cells[at]), this.#left(cells[at] + 1)];
      const [top, bottom] = [this.#top(cells[at + 1]), this.#top(cells[at + 1] + 1)];
      if (right >= 0 && bottom >= 0 && left < width && top < height) {
        draw(left, top, Math.max(right - left - gap, 1), Math.max(bottom - top - gap, 1));
      }
    }
  }

  /** Cut off just outside the canvas, since a box may be the whole plane.
   * @param {Box} box @returns {[number, number, number, number]} */
  #pixels({ x, y, width, height }) {
    /** @type {(pixel: number, size: number) => number} */
    const near = (pixel, size) => Math.min(Math.max(pixel, -20), size + 20);
    const { canvas } = this.context;
    const [left, right] = [x, x + width].map((edge) => near(this.#left(edge), canvas.width));
    const [top, bottom] = [y, y + height].map((edge) => near(this.#top(edge), canvas.height));
    return [left, top, right - left, bottom - top];
  }

  /** @param {number} x */
  #left(x) {
    return Math.round((x - this.window.x) * this.scale);
  }

  /** @param {number} y */
  #top(y) {
    return Math.round((y - this.window.y) * this.scale);
  }

  /** @param {Colour} colour */
  #use(colour, lineWidth = 1) {
    const value = this.style.getPropertyValue(`--${colour}`);
    this.context.beginPath();
    return Object.assign(this.context, { fillStyle: value, strokeStyle: value, lineWidth });
  }
}
