import { element } from './elements.js';
import { LeniaWorld } from './lenia.js';
import { LifeWorld } from './life.js';

/** @typedef {import('./session.js').Session} Session */

const key = 'canvas';
const version = 1;
const games = { life: LifeWorld, lenia: LeniaWorld };
const [speed, teaching, panning] = ['speed', 'teaching', 'panning'].map((id) =>
  element(id, HTMLInputElement),
);

/** Takes up what this tab held before a reload or a visit elsewhere, and keeps it for next time.
 * @param {Session} session With the world that the server opens on. */
export async function keepAcrossVisits(session) {
  const opening = await fingerprintOf(session.world);
  try {
    restore(session, opening);
  } catch {
    session.say('The drawing that this tab had before cannot be read.');
  }
  // A phone may drop a hidden page without any other event.
  document.onvisibilitychange = window.onpagehide = () => store(session, opening);
  window.onbeforeunload = (event) => {
    if (!store(session, opening)) {
      event.preventDefault(); // The browser asks before leaving.
    }
  };
}

/** @param {Session} session @param {string} opening @returns {boolean} Whether there was room. */
function store(session, opening) {
  const { moments } = session;
  const { centre, scale } = session.screen.view;
  const present = moments.at(-1);
  const lastByHand = moments.findLast(({ wasRun }) => !wasRun) ?? present;
  const stored = {
    version,
    opening,
    moments: lastByHand === present ? [present] : [lastByHand, present],
    view: { centre, scale },
    controls: { speed: speed.value, teaching: teaching.checked, panning: panning.checked },
  };
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

/** @param {Session} session @param {string} opening */
function restore(session, opening) {
  const stored = JSON.parse(sessionStorage.getItem(key) ?? 'null');
  if (!stored) {
    return;
  }
  if (stored.version !== version) {
    throw new Error(`unknown version ${stored.version}`);
  }
  const served = session.world;
  session.moments = stored.moments.map(momentFrom);
  Object.assign(session.screen.view, stored.view);
  speed.value = stored.controls.speed;
  teaching.checked = stored.controls.teaching;
  panning.checked = stored.controls.panning;
  if (stored.opening !== opening) {
    session.become(served, { name: '', replaces: true });
    session.say('The server was started with another pattern. Undo brings back what you had.');
  }
}

/** @param {{world: any, name: string, wasRun: boolean}} stored */
function momentFrom({ world, name, wasRun }) {
  const game = games[/** @type {keyof games} */ (world.game)];
  return { world: game.fromJSON(world), name, wasRun };
}

/** @param {import('./world.js').World} world */
async function fingerprintOf(world) {
  const bytes = new TextEncoder().encode(JSON.stringify(world));
  return new Uint32Array(await crypto.subtle.digest('SHA-256', bytes)).join('-');
}
