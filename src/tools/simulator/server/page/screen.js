import { Painter } from './painter.js';
import { View } from './view.js';
import { contains, wrapped } from './world.js';

/** @typedef {import('./world.js').Cell} Cell */
/** @typedef {import('./session.js').Session} Session */

/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return found;
}

/** Shows a session. Users' text goes in as text nodes, and never as HTML. */
export class Screen {
  canvas = element('canvas', HTMLCanvasElement);
  view = new View(this.canvas);
  /** @type {Cell | null} */ pointed = null;
  stale = true;

  /** Brings a world into view. @param {import('./world.js').World} world */
  fitted(world) {
    this.view.fit(world.bounds());
    this.pointed = null;
    return world;
  }

  /** @param {Session} session */
  show(session) {
    const { world, playing, teaching, message } = session;
    this.stale = false;
    this.#paint(session);
    document.body.dataset.game = world.game;
    write('generation', world.generation.toLocaleString('en-GB'));
    write('amount', world.amount);
    write('play', playing ? 'Pause' : 'Play');
    write('message', message);
    element('legend', HTMLElement).hidden = !teaching;
    element('why', HTMLElement).ariaLive = playing ? 'off' : 'polite';
    this.#sayWhy(session);
  }

  /** @param {Session} session */
  #paint({ world, teaching }) {
    const painter = new Painter(this.canvas, this.view);
    painter.background(world.area);
    world.paint(painter, teaching);
    painter.outline(world.area, 'ink', 2, world.area.wraps ? [10, 8] : []);
    if (!this.pointed) {
      return;
    }
    const { x, y } = this.pointed;
    if (teaching && world.game === 'life' && contains(world.area, this.pointed)) {
      const block = [-1, 0, 1].flatMap((down) =>
        [-1, 0, 1].map((right) => ({ x: x + right, y: y + down })),
      );
      for (const cell of block.map((near) => wrapped(world.area, near))) {
        painter.outline({ ...cell, width: 1, height: 1 }, 'pointer', 1.5);
      }
    }
    painter.outline({ x, y, width: 1, height: 1 }, 'pointer', 4);
  }

  /** @param {Session} session */
  #sayWhy({ world, teaching }) {
    const cell = this.pointed;
    if (!cell) {
      write(
        'why',
        teaching
          ? 'Point at a cell, by mouse or arrow keys, to ask why.'
          : 'Draw by dragging, or with the arrow keys and Enter. Space plays.',
      );
    } else if (!contains(world.area, cell)) {
      write('why', 'This is beyond the edge. There are no cells here.');
    } else if (!teaching) {
      const state = world.isAlive(cell) ? 'alive' : 'dead';
      write(
        'why',
        `The cell at ${cell.x}, ${cell.y} is ${state}. The teaching view says what happens next.`,
      );
    } else if (world.explained) {
      const { name, text } = world.why(cell);
      write('why', ` ${text}`, `${name}.`);
    }
  }
}

/** Leaves the same words alone, so that a screen reader does not repeat them.
 * @param {string} id @param {string} text */
function write(id, text, heading = '') {
  const target = element(id, HTMLElement);
  if (target.textContent !== heading + text) {
    const strong = Object.assign(document.createElement('strong'), { textContent: heading });
    target.replaceChildren(...(heading ? [strong] : []), text);
  }
}
