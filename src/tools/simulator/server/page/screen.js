import { element, write } from './elements.js';
import { Painter } from './painter.js';
import { View } from './view.js';
import { contains, overlap, wrapped } from './world.js';

/** @typedef {import('./world.js').Cell} Cell */
/** @typedef {import('./world.js').World} World */
/** @typedef {import('./session.js').Session} Session */

const smallestClearCell = 4; // In pixels.

/** Shows a session. */
export class Screen {
  canvas = element('canvas', HTMLCanvasElement);
  view = new View(this.canvas);
  /** @type {Cell | null} */ pointed = null;
  stale = true;

  /** Shows the whole board, or the pattern alone if the board would make its cells too small.
   * @param {World} world */
  fit(world, smallestCell = smallestClearCell) {
    const showsBoard = this.view.scaleToFit(world.area) >= smallestCell;
    this.view.fit(showsBoard ? world.area : world.bounds());
    this.pointed = null;
    this.stale = true;
  }

  /** Whether there is a pattern, and it is all out of view. @param {World} world */
  misses(world) {
    return !world.isEmpty && !overlap(world.bounds(), this.view.window);
  }

  /** @param {Session} session */
  show(session) {
    const { world, playing, teaching, message, name } = session;
    this.stale = false;
    this.#paint(session);
    document.body.dataset.game = world.game;
    write('generation', world.generation.toLocaleString('en-GB'));
    write('amount', world.amount);
    write('play', playing ? 'Pause' : 'Play');
    write('message', message);
    showInList(name);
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
          ? 'To ask why, tap a cell, or point at it by mouse or arrow keys.'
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

/** A hidden first option shows the name, so that the same pattern can be picked again. While the
 * list has the keys, its arrows need the real option.
 * @param {string} name */
function showInList(name) {
  const list = element('catalogue', HTMLSelectElement);
  write('pattern-name', name || 'Choose…');
  if (document.activeElement !== list) {
    list.selectedIndex = 0;
  }
}
