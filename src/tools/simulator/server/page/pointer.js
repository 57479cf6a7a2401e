import { element } from './elements.js';
import { drawing, moving, touching } from './gestures.js';

/** @typedef {import('./gestures.js').Gesture} Gesture */

/** Tells which gesture the mouse, a pen or fingers are making, and passes on their moves.
 * @param {import('./session.js').Session} session @param {import('./screen.js').Screen} screen */
export function listenToPointer(session, screen) {
  const { canvas, view } = screen;
  /** @type {Map<number, {left: number, top: number}>} */
  const pressed = new Map();
  /** @type {Gesture} */
  let gesture = moving(view);

  /** @param {PointerEvent} event */
  function press({ pointerId, offsetX, offsetY }) {
    pressed.set(pointerId, { left: offsetX, top: offsetY });
  }

  function grip() {
    const [one, other = one] = pressed.values();
    const spread = Math.hypot(one.left - other.left, one.top - other.top);
    return { left: (one.left + other.left) / 2, top: (one.top + other.top) / 2, spread };
  }

  /** @param {PointerEvent} event */
  function gestureFor({ button, shiftKey, pointerType }) {
    const pans = button !== 0 || shiftKey || element('panning', HTMLInputElement).checked;
    if (pans || pressed.size > 1) {
      return moving(view);
    }
    return (pointerType === 'mouse' ? drawing : touching)(session, view, grip());
  }

  /** @param {MouseEvent} event */
  function point({ offsetX, offsetY }) {
    screen.pointed = pressed.size > 1 ? null : view.cellAt(offsetX, offsetY);
    screen.stale = true;
  }

  canvas.onpointerdown = (event) => {
    if (pressed.size > 0) {
      gesture.takeBack?.();
    }
    press(event);
    point(event);
    gesture = gestureFor(event);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (pressed.has(event.pointerId)) {
      const from = grip();
      press(event);
      gesture.move(from, grip());
    }
    point(event);
  };
  canvas.onpointerup = ({ pointerId }) => {
    if (pressed.delete(pointerId)) {
      gesture.finish?.();
    }
  };
  canvas.onpointercancel = ({ pointerId }) => pressed.delete(pointerId);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    if (pressed.size === 0) {
      view.zoom(Math.exp(-event.deltaY / 500), event.offsetX, event.offsetY);
      point(event);
    }
  };
}
