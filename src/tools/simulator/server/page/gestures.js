/** @typedef {import('./world.js').Cell} Cell */
/** @typedef {import('./session.js').Session} Session */
/** @typedef {import('./view.js').View} View */
/** @typedef {{left: number, top: number, spread: number}} Grip
 *     The middle of the pressed pointers, and the distance between them, in pixels. */

/**
 * @typedef {object} Gesture
 * @property {(from: Grip, to: Grip) => void} move
 * @property {() => void} [finish]
 * @property {() => void} [takeBack] It turned out to be the start of a pinch.
 */

const smallestCellToDraw = 1; // In pixels.
const tapWobble = 8;

/** Pans, and with two fingers zooms too. @param {View} view @returns {Gesture} */
export function moving(view) {
  return {
    move(from, to) {
      view.pan(from.left - to.left, from.top - to.top);
      if (from.spread > 0 && to.spread > 0) {
        view.zoom(to.spread / from.spread, to.left, to.top);
      }
    },
  };
}

/** Draws, or erases if it begins on a live cell.
 * @param {Session} session @param {View} view @param {Grip} start @returns {Gesture} */
export function drawing(session, view, start) {
  if (view.scale < smallestCellToDraw) {
    session.say('This is too far out to draw, so dragging pans. Zoom in to draw.');
    return moving(view);
  }
  const first = view.cellAt(start.left, start.top);
  const alive = !session.world.isAlive(first);
  session.edit((world) => world.drawn([first], alive));
  let last = first;
  return {
    move(_, to) {
      const stroke = line(last, view.cellAt(to.left, to.top));
      if (stroke.length > 0) {
        last = stroke[stroke.length - 1];
        session.edit((world) => world.drawn(stroke, alive), { undoable: false });
      }
    },
    takeBack: () => session.inTurn(() => session.undo()),
  };
}

/** A finger cannot hover, and another may follow it. So it draws only once it moves or lifts, and
 * in the teaching view a tap only points.
 * @param {Session} session @param {View} view @param {Grip} start @returns {Gesture} */
export function touching(session, view, start) {
  /** @type {Gesture | undefined} */
  let drag;
  return {
    move(from, to) {
      if (Math.hypot(to.left - start.left, to.top - start.top) > tapWobble) {
        drag ??= drawing(session, view, start);
      }
      drag?.move(from, to);
    },
    finish() {
      if (!drag && !session.teaching) {
        drawing(session, view, start);
      }
    },
    takeBack: () => drag?.takeBack?.(),
  };
}

/** The cells after `from`, up to `to`: a quick hand skips some. @param {Cell} from @param {Cell} to */
function line(from, to) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: from.x + Math.round(((to.x - from.x) * (index + 1)) / length),
    y: from.y + Math.round(((to.y - from.y) * (index + 1)) / length),
  }));
}
