import { element } from './elements.js';

const intervals = [2000, 1000, 500, 250, 100, 50, 1000 / 30, 1000 / 60, 5];

/** @param {import('./session.js').Session} session @param {import('./screen.js').Screen} screen
 * @param {import('./settings.js').Settings} settings */
export function listenToControls(session, screen, settings) {
  const { view } = screen;
  const playOrPause = () => session.playOrPause();

  /** @type {Record<string, () => void>} */
  const buttons = {
    play: () => (session.playing ? playOrPause() : settings.onceAccepted(playOrPause)),
    step: () => settings.onceAccepted(() => session.step()),
    save: () => settings.onceAccepted(async () => download(await session.world.saved())),
    undo: () => session.inTurn(() => session.undo()),
    clear: () => session.edit((world) => world.cleared()),
    random: () => session.edit((world) => world.randomised(), { replaces: true }),
    fit: () => screen.fit(session.world),
    'zoom-in': () => view.zoom(1.5),
    'zoom-out': () => view.zoom(1 / 1.5),
  };
  for (const [id, action] of Object.entries(buttons)) {
    element(id, HTMLButtonElement).onclick = () => {
      action();
      screen.stale = true;
    };
  }

  const [speed, teaching] = ['speed', 'teaching'].map((id) => element(id, HTMLInputElement));
  const setSpeed = () => {
    session.interval = intervals[speed.valueAsNumber];
    const time = `${Math.round(session.interval)} ms`;
    element('time', HTMLElement).textContent = speed.ariaValueText = time;
  };
  speed.oninput = setSpeed;
  setSpeed();
  teaching.onchange = () => session.teach(teaching.checked);
  session.teach(teaching.checked);
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}
