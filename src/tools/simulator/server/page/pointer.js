import { element } from './screen.js';

/** @typedef {import('./world.js').Cell} Cell */

/** Dragging draws, or erases if it begins on a live cell. With Shift or another button it pans.
 * @param {import('./session.js').Session} session @param {import('./screen.js').Screen} screen */
export function listenToPointer(session, screen) {
  const { canvas, view } = screen;
  /** @type {((event: PointerEvent) => void) | null} */
  let drag = null;

  /** @param {PointerEvent} last @returns {(event: PointerEvent) => void} */
  const panningFrom = (last) => (event) => {
    view.pan(last.clientX - event.clientX, last.clientY - event.clientY);
    last = event;
  };

  /** @param {Cell} last @returns {(event: PointerEvent) => void} */
  const drawingFrom = (last) => {
    const alive = !session.world.isAlive(last);
    const first = last;
    session.change((world) => world.drawn([first], alive));
    return (event) => {
      const stroke = line(last, view.cellAt(event.offsetX, event.offsetY));
      if (stroke.length > 0) {
        last = stroke[stroke.length - 1];
        session.change((world) => world.drawn(stroke, alive), { undoable: false });
      }
    };
  };

  /** @param {MouseEvent} event */
  const point = (event) => {
    screen.pointed = view.cellAt(event.offsetX, event.offsetY);
    screen.stale = true;
    return screen.pointed;
  };

  canvas.onpointerdown = (event) => {
    const tooSmallToDraw = view.scale < 1;
    const pans =
      event.button !== 0 || event.shiftKey || element('panning', HTMLInputElement).checked;
    const cell = point(event);
    drag = pans || tooSmallToDraw ? panningFrom(event) : drawingFrom(cell);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    drag?.(event);
    point(event);
  };
  canvas.onpointerup = canvas.onpointercancel = () => {
    drag = null;
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    if (!drag) {
      view.zoom(Math.exp(-event.deltaY / 500), event.offsetX, event.offsetY);
      point(event);
    }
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
