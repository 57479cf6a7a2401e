import { LeniaWorld } from './lenia.js';
import { LifeWorld } from './life.js';
import { element } from './screen.js';

/** @typedef {import('./world.js').World} World */
/** @typedef {import('./session.js').Session} Session */
/** @typedef {import('./screen.js').Screen} Screen */

const intervals = [2000, 1000, 500, 250, 100, 50, 1000 / 30, 1000 / 60, 5];

const [rule, width, height, speed, teaching] = ['rule', 'width', 'height', 'speed', 'teaching'].map(
  (id) => element(id, HTMLInputElement),
);
const [space, size] = ['space', 'size'].map((id) => element(id, HTMLSelectElement));

/** @param {Session} session @param {Screen} screen */
export function listenToControls(session, screen) {
  const { view } = screen;

  /** @type {Record<string, () => void>} */
  const buttons = {
    play: () => session.playOrPause(),
    step: () => session.step(),
    undo: () => session.undo(),
    clear: () => session.change((world) => world.cleared()),
    random: () => session.change((world) => screen.fitted(world.randomised())),
    fit: () => screen.fitted(session.world),
    'zoom-in': () => view.zoom(1.5),
    'zoom-out': () => view.zoom(1 / 1.5),
  };
  for (const [id, action] of Object.entries(buttons)) {
    element(id, HTMLButtonElement).onclick = () => {
      action();
      screen.stale = true;
    };
  }

  const setSpeed = () => {
    session.interval = intervals[speed.valueAsNumber];
    const time = `${Math.round(session.interval)} ms`;
    element('time', HTMLElement).textContent = speed.ariaValueText = time;
  };
  speed.oninput = setSpeed;
  setSpeed();
  teaching.onchange = () => session.teach(teaching.checked);
}

/** @param {Session} session @param {Screen} screen */
export function listenToSettings(session, screen) {
  /** @param {(world: World) => World | Promise<World>} changed */
  const changeSettings = async (changed) => {
    await session.change(changed);
    showSettings(session.world, { evenIfSame: true });
  };
  rule.onchange = () => {
    const settings = { rule: rule.value };
    changeSettings((world) => (world instanceof LifeWorld ? world.with(settings) : world));
  };
  space.onchange =
    width.onchange =
    height.onchange =
      ({ target }) => {
        if (target !== space && space.value === 'plane') {
          space.value = 'board';
        }
        const sides = { width: width.valueAsNumber, height: height.valueAsNumber };
        const board = space.value === 'plane' ? null : { ...sides, wraps: space.value === 'torus' };
        changeSettings(async (world) => {
          const placed = world instanceof LifeWorld ? await world.with({ board }) : world;
          screen.view.fit(board?.width && board.height ? placed.area : placed.bounds());
          return placed;
        });
      };
  size.onchange = () => {
    const side = Number(size.value);
    changeSettings((world) =>
      screen.fitted(world instanceof LeniaWorld ? world.resized(side) : world),
    );
  };
}

let shown = '';

/** Makes the fields agree with the world. While its settings stay the same, typing is left alone.
 * @param {World} world */
export function showSettings(world, { evenIfSame = false } = {}) {
  const settings = JSON.stringify([world.area, world instanceof LifeWorld && world.frame.rule]);
  if (settings === shown && !evenIfSame) {
    return;
  }
  shown = settings;
  if (world instanceof LifeWorld) {
    const { board } = world.frame;
    rule.value = world.frame.rule;
    space.value = board ? (board.wraps ? 'torus' : 'board') : 'plane';
    width.value = `${board?.width ?? (width.value || width.defaultValue)}`;
    height.value = `${board?.height ?? (height.value || height.defaultValue)}`;
  } else {
    size.value = `${world.area.width}`;
  }
}
