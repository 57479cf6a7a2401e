// A tab's own record is in sessionStorage. A drawing also goes to localStorage, under a key for each
// visit so that no tab overwrites another's. A new tab takes up all that it finds there.
import { element } from './elements.js';
import { LeniaWorld } from './lenia.js';
import { LifeWorld } from './life.js';

/** @typedef {import('./session.js').Session} Session */
/** @typedef {import('./history.js').Moment} Moment */

const key = 'canvas';
const visitKey = `${key} ${crypto.randomUUID()}`;
const version = 1;
const most = { moments: 100, characters: 2_000_000 }; // Browsers give a site about five million.
const games = { life: LifeWorld, lenia: LeniaWorld };
const [speed, teaching, panning] = ['speed', 'teaching', 'panning'].map((id) =>
  element(id, HTMLInputElement),
);

/** Takes up what was there before a reload or before the tab was closed, and keeps it for next time.
 * @param {Session} session With the world that the server opens on. */
export async function keepAcrossVisits(session) {
  const served = JSON.stringify(session.world);
  const opening = await fingerprintOf(served);
  /** @type {string[]} */ let takenUp = [];
  try {
    const own = sessionStorage.getItem(key);
    const records = own ? [own] : drawingKeys().map((name) => localStorage[name]);
    restore(session, records, opening);
    takenUp = records;
  } catch {
    session.say('The drawing that you had before cannot be read.');
  }
  const keep = () => {
    const moments = worthKeeping(session.moments);
    const isDrawn = moments.some((one) => !one.wasRun && JSON.stringify(one.world) !== served);
    return store(recordOf(session, moments, opening), isDrawn, takenUp);
  };
  // A phone may drop a hidden page without any other event.
  document.onvisibilitychange = window.onpagehide = keep;
  window.onbeforeunload = (event) => {
    if (!keep()) {
      event.preventDefault(); // The browser asks before leaving.
    }
  };
}

function drawingKeys() {
  return Object.keys(localStorage).filter((name) => name.startsWith(`${key} `));
}

/** The present, and as many changes by hand as there is room for. Those that were then run come
 * first, since a run leaves nothing of a drawing to see. @param {Moment[]} moments */
function worthKeeping(moments) {
  const byHand = moments.filter(({ wasRun }) => !wasRun).reverse();
  const thenRun = byHand.filter((moment) => moments[moments.indexOf(moment) + 1]?.wasRun);
  const kept = new Set();
  let characters = 0;
  for (const moment of new Set([...moments.slice(-1), ...thenRun, ...byHand])) {
    characters += JSON.stringify(moment).length;
    if (kept.size === most.moments || (kept.size >= 2 && characters > most.characters)) {
      break;
    }
    kept.add(moment);
  }
  return moments.filter((moment) => kept.has(moment));
}

/** @param {Session} session @param {Moment[]} moments @param {string} opening */
function recordOf(session, moments, opening) {
  const { centre, scale } = session.screen.view;
  return JSON.stringify({
    version,
    time: Date.now(),
    opening,
    moments,
    view: { centre, scale },
    controls: { speed: speed.value, teaching: teaching.checked, panning: panning.checked },
  });
}

/** @param {string} record @param {boolean} isDrawn @param {string[]} takenUp Records it replaces.
 * @returns {boolean} Whether there was room. */
function store(record, isDrawn, takenUp) {
  try {
    sessionStorage.setItem(key, record);
    const replaced = drawingKeys().filter((name) => takenUp.includes(localStorage[name]));
    if (isDrawn) {
      localStorage.setItem(visitKey, record);
    }
    [...replaced, ...(isDrawn ? [] : [visitKey])].forEach((name) => localStorage.removeItem(name));
    return true;
  } catch {
    return false;
  }
}

/** Shows the newest record, with the others behind it for Undo.
 * @param {Session} session @param {string[]} records @param {string} opening */
function restore(session, records, opening) {
  const all = records.map((record) => JSON.parse(record)).sort((a, b) => a.time - b.time);
  const stored = all.at(-1);
  if (!stored) {
    return;
  }
  if (all.some((record) => record.version !== version)) {
    throw new Error('unknown version');
  }
  const served = session.world;
  const moments = all.flatMap((record) => record.moments);
  const worlds = moments.map(({ world }) => JSON.stringify(world));
  session.moments = moments.filter((_, at) => worlds.lastIndexOf(worlds[at]) === at).map(momentFrom);
  Object.assign(session.screen.view, stored.view);
  speed.value = stored.controls.speed;
  teaching.checked = stored.controls.teaching;
  panning.checked = stored.controls.panning;
  if (stored.opening !== opening) {
    session.become(served, { name: '', replaces: true });
    session.say('The server was started with another pattern. Undo brings back what you had.');
  }
}

/** @param {Omit<Moment, 'world'> & {world: any}} stored */
function momentFrom({ world, ...rest }) {
  const game = games[/** @type {keyof games} */ (world.game)];
  return { ...rest, world: game.fromJSON(world) };
}

/** @param {string} text */
async function fingerprintOf(text) {
  const bytes = new TextEncoder().encode(text);
  return new Uint32Array(await crypto.subtle.digest('SHA-256', bytes)).join('-');
}
