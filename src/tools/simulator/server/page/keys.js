import { element } from './elements.js';
import { contains } from './world.js';

/** @type {Record<string, string>} The control that each key presses. */
const shortcuts = {
  ' ': 'play',
  n: 'step',
  u: 'undo',
  t: 'teaching',
  f: 'fit',
  r: 'random',
  c: 'clear',
  o: 'open',
  s: 'save',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
};
/** @type {Record<string, [number, number]>} */
const arrows = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const panPixels = 80;

/** @param {import('./session.js').Session} session @param {import('./screen.js').Screen} screen
 * @param {import('./settings.js').Settings} settings */
export function listenToKeys(session, screen, settings) {
  const { canvas, view } = screen;

  function pointedOrCentral() {
    const { pointed } = screen;
    return pointed && contains(view.window, pointed)
      ? pointed
      : view.cellAt(canvas.clientWidth / 2, canvas.clientHeight / 2);
  }

  /** @param {[number, number]} direction @param {boolean} pans */
  function move([right, down], pans) {
    if (pans) {
      return view.pan(right * panPixels, down * panPixels);
    }
    const { x, y } = pointedOrCentral();
    screen.pointed = { x: x + right, y: y + down };
    view.reveal(screen.pointed);
  }

  function drawOrErase() {
    const cell = pointedOrCentral();
    screen.pointed = cell;
    session.edit((world) => world.drawn([cell], !world.isAlive(cell)));
  }

  /** @param {number} steps */
  function speedUp(steps) {
    const slider = element('speed', HTMLInputElement);
    slider.stepUp(steps);
    slider.dispatchEvent(new Event('input'));
  }

  function backToCells() {
    settings.cancel();
    session.say('');
    canvas.focus();
  }

  /** A focused control keeps the keys that it has a use for. @param {KeyboardEvent} event */
  function actionFor({ key: pressed, target, shiftKey }) {
    const key = pressed.toLowerCase();
    const onCells = target === canvas || target === document.body;
    const typing = target instanceof Element && target.matches('select, [list], [type=number]');
    if (key === 'escape') return backToCells;
    if (typing || (key === ' ' && !onCells)) return null;
    if (key in shortcuts) return () => element(shortcuts[key], HTMLElement).click();
    if (key === '[' || key === ']') return () => speedUp(key === ']' ? 1 : -1);
    if (onCells && key in arrows) return () => move(arrows[key], shiftKey);
    return onCells && key === 'enter' ? drawOrErase : null;
  }

  document.onkeydown = (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? null : actionFor(event);
    if (action) {
      event.preventDefault();
      action();
      screen.stale = true;
    }
  };
}

/** Or Space, after a click on Random, would press Random again and not play.
 * @param {HTMLElement} canvas */
export function returnKeysAfterClicks(canvas) {
  let byPointer = false;
  document.addEventListener('pointerdown', () => (byPointer = true));
  document.addEventListener('keydown', () => (byPointer = false));
  /** @param {string} controls @returns {(event: Event) => void} */
  const after =
    (controls) =>
    ({ target }) => {
      if (byPointer && target instanceof Element && target.closest(controls)) {
        canvas.focus({ preventScroll: true });
      }
    };
  document.addEventListener('click', after('button, summary'));
  document.addEventListener('change', after('select, [type=checkbox], [type=range]'));
}
