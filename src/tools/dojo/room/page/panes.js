/** The lines between the panes can be dragged, or moved with the arrow keys. */
import { byId } from './elements.js';

const STEP = 24;

/** @param {string} id Of the pane. @param {'width'|'height'} side */
function resizable(id, side) {
  const [pane, handle] = [byId(id), byId(`${id}-edge`)];
  const resize = (/** @type {number} */ pixels) => {
    const most = 0.8 * (side === 'width' ? innerWidth : innerHeight);
    const size = Math.round(Math.max(2 * STEP, Math.min(pixels, most)));
    Object.assign(pane.style, { [side]: `${size}px`, maxHeight: side === 'height' ? 'none' : '' });
    handle.ariaValueNow = `${Math.round(100 * size / most)}`;
  };
  handle.onpointerdown = (/** @type {PointerEvent} */ event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  };
  handle.onpointermove = (/** @type {PointerEvent} */ event) => {
    const { left, bottom } = pane.getBoundingClientRect();
    if (handle.hasPointerCapture(event.pointerId)) resize(side === 'width' ? event.clientX - left : bottom - event.clientY);
  };
  handle.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const change = { ArrowRight: STEP, ArrowUp: STEP, ArrowLeft: -STEP, ArrowDown: -STEP }[event.key];
    if (change) resize(pane.getBoundingClientRect()[side] + change);
  };
}

resizable('brief', 'width');
resizable('verdict', 'height');
