import { listenToControls, listenToSettings, showSettings } from './controls.js';
import { listenToKeys, returnKeysAfterClicks } from './keys.js';
import { LifeWorld } from './life.js';
import { listenForPatterns } from './patterns.js';
import { listenToPointer } from './pointer.js';
import { Screen } from './screen.js';
import { ask } from './server.js';
import { Session } from './session.js';

const [{ world, catalogue }, seeds] = await Promise.all([
  (await ask('life/start', {})).json(),
  (await ask('lenia/seeds', {})).text(),
]);

const screen = new Screen();
const redraw = () => {
  screen.stale = true;
};
const session = new Session(screen.fitted(new LifeWorld(world)), redraw);

listenToControls(session, screen);
listenToSettings(session, screen);
listenToKeys(session, screen);
returnKeysAfterClicks(screen.canvas);
listenToPointer(session, screen);
listenForPatterns(session, screen, { catalogue, seeds: seeds.split('\n') });
new ResizeObserver(redraw).observe(screen.canvas);

/** @param {number} now */
function animate(now) {
  requestAnimationFrame(animate);
  session.keepTime(now);
  if (screen.stale) {
    screen.show(session);
    showSettings(session.world);
  }
}
animate(performance.now());
