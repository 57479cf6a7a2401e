import { listenToControls } from './controls.js';
import { causeOf, write } from './elements.js';
import { listenToKeys, returnKeysAfterClicks } from './keys.js';
import { LifeWorld } from './life.js';
import { listenForPatterns } from './patterns.js';
import { listenToPointer } from './pointer.js';
import { Screen } from './screen.js';
import { ask, askForJson, textOf } from './server.js';
import { Session } from './session.js';
import { Settings } from './settings.js';
import { keepAcrossVisits } from './storage.js';

async function main() {
  const [{ world, catalogue }, seeds] = await Promise.all([
    askForJson('life/start', {}),
    ask('lenia/seeds', {}).then((bytes) => textOf(bytes).split('\n')),
  ]);

  const screen = new Screen();
  const session = new Session(new LifeWorld(world), screen);
  const settings = new Settings(session, seeds);
  screen.fit(session.world);
  await keepAcrossVisits(session);

  listenToControls(session, screen, settings);
  listenToKeys(session, screen, settings);
  returnKeysAfterClicks(screen.canvas);
  listenToPointer(session, screen);
  listenForPatterns(session, { catalogue, seeds });
  new ResizeObserver(() => (screen.stale = true)).observe(screen.canvas);

  /** @param {number} now */
  function animate(now) {
    requestAnimationFrame(animate);
    session.keepTime(now);
    if (screen.stale) {
      screen.show(session);
      settings.show();
    }
  }
  animate(performance.now());
}

main().catch((error) => write('message', `Problem: ${causeOf(error)}`));
