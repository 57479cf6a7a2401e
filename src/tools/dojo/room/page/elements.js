/** What the three pages share. Text stays text: only markup that the host escaped becomes HTML. */
import { call } from './host.js';

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {string} tag @param {object} properties @param {...(Node|string)} children */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows why an action failed. @param {(event: any) => any} action */
export const guarded = (action) => async (/** @type {Event} */ event) => {
  event?.preventDefault?.();
  try {
    byId('trouble').textContent = '';
    await action(event);
  } catch (error) {
    byId('trouble').textContent = error.message;
  }
};

/** @param {string} label @param {() => any} action @param {object} [properties] */
export const button = (label, action, properties = {}) =>
  element('button', { type: 'button', onclick: guarded(action), ...properties }, label);

const drawn = new WeakMap();

/**
 * Draws only what has changed, and gives the focus back, so that the keyboard keeps its place.
 * @param {HTMLElement} parent @param {any} data @param {() => (Node|string)[]} children
 */
export function draw(parent, data, children) {
  if (drawn.get(parent) === JSON.stringify(data)) return;
  drawn.set(parent, JSON.stringify(data));
  const focused = [...parent.querySelectorAll('button')].indexOf(document.activeElement);
  parent.replaceChildren(...children());
  parent.querySelectorAll('button')[focused]?.focus();
}

/** Links to lessons lead to the room's copies, and other links into the project become text. */
export function prose(/** @type {string} */ markup) {
  const made = element('div', { innerHTML: markup });
  const toLesson = (name) => ({ href: `/sites/all/lessons/${name}.html`, target: '_blank' });
  for (const link of made.querySelectorAll('a:not([href^="https:"])')) {
    const lesson = link.getAttribute('href').match(/lessons\/([\w-]+)\.html/);
    if (lesson) Object.assign(link, toLesson(lesson[1]));
    else link.replaceWith(...link.childNodes);
  }
  for (const code of made.querySelectorAll('code')) {
    const lesson = code.textContent.match(/^(?:\.\/)?dojo lesson ([\w-]+)$/);
    if (lesson) code.replaceWith(element('a', toLesson(lesson[1]), lesson[1]));
  }
  return made;
}

/** @param {...(Node|string)} content */
export function showDialog(...content) {
  byId('dialog-content').replaceChildren(...content);
  byId('close').onclick = () => byId('dialog').close();
  byId('dialog').showModal();
}

/** A button for each step, which opens its diff. @param {string} token @param {any} row */
export function lights(token, row) {
  return row.lights.map((phase, index) => {
    const step = `step?exercise=${row.exercise}&step=${index + 1}`;
    const title = `Step ${index + 1}: ${phase}`;
    const open = async () => showDialog(prose((await call(token, step)).html));
    return button('', open, { className: phase, title, ariaLabel: title });
  });
}

/** @param {string} token */
export async function openReview(token) {
  const tab = window.open(); // A browser allows this only straight after the click.
  try {
    tab.location = (await call(token, 'review', {})).address;
  } catch (error) {
    tab?.close();
    throw error;
  }
}

/** @param {string} token */
export function showSeatLink(token) {
  const link = element('input', { id: 'link', readOnly: true, size: 64, ariaLabel: 'The link' });
  link.value = `${location.origin}/#${token}`;
  showDialog(element('p', {}, 'Any browser that opens this link works in this seat.'), link);
  link.focus();
  link.select();
}

/** @param {number} seconds */
const clockFace = (seconds) =>
  [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** @param {any} round */
export function timeOf(round) {
  if (round.seconds_left === null) return '';
  return round.seconds_left > 0 ? `${clockFace(round.seconds_left)} left` : 'Time is up';
}

/** Takes a token out of the address bar, which may be on a wall. @param {string} role */
export function tokenFor(role) {
  window.onhashchange = () => location.reload();
  if (location.hash) {
    [sessionStorage, localStorage].forEach((store) => store.setItem(role, location.hash.slice(1)));
    history.replaceState(null, '', location.pathname);
  }
  const token = sessionStorage.getItem(role) ?? localStorage.getItem(role) ?? '';
  if (token) sessionStorage.setItem(role, token);
  return token;
}

/** Refreshes the page every second, for ever. @param {() => Promise<void>} refresh */
export async function poll(refresh) {
  for (let failed = false; ; await new Promise((wake) => setTimeout(wake, 1000))) {
    try {
      await refresh();
      if (failed) byId('trouble').textContent = '';
      failed = false;
    } catch (error) {
      byId('trouble').textContent = error.message;
      failed = true;
    }
  }
}
