/** What the three pages share. Text stays text: only markup that the host escaped becomes HTML. */
import { insist, isPassing, pause } from './host.js';

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {string} tag @param {object} properties @param {...(Node|string)} children @returns {any} */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A page names a file as the editor does. @param {string} text */
export const withoutHostPaths = (text) =>
  text.replace(/\S*seat-\d+\/workspace\/(\.dojo\/)?[\w-]+\/| +\S*approaches\/\S+\.patch/g, '');

/** @param {string} text */
export function complain(text) {
  byId('trouble').textContent = withoutHostPaths(text);
}

/** Shows why an action failed. @param {(event: any) => any} action */
export const guarded = (action) => async (/** @type {any} */ event) => {
  event?.preventDefault?.();
  try {
    complain('');
    await action(event);
  } catch (error) {
    complain(error.message);
  }
};

/** A double click does it once, and so does a press while it is under way. @param {(event: any) => any} action */
export function once(action) {
  let isBusy = false;
  return guarded(async (event) => {
    if (isBusy || event?.detail > 1) return;
    isBusy = true;
    try {
      await action(event);
    } finally {
      isBusy = false;
    }
  });
}

/** @param {string} label @param {() => any} action @param {object} [properties] */
export const button = (label, action, properties = {}) =>
  element('button', { type: 'button', onclick: once(action), ...properties }, label);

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

/** @param {...(Node|string)} content */
export function showDialog(...content) {
  byId('dialog-content').replaceChildren(...content);
  byId('close').onclick = closeDialog;
  if (!byId('dialog').open) byId('dialog').showModal();
  byId('dialog').scrollTop = 0;
}

export const closeDialog = () => byId('dialog').close();

/**
 * Enter, which may have brought the question up, does not answer it with yes.
 * @param {string} verb @param {...string} sentences @returns {Promise<boolean>}
 */
export function agreed(verb, ...sentences) {
  const answer = (/** @type {string} */ value) => () => question.close(value);
  const question = element('dialog', { id: 'question' },
    ...sentences.filter(Boolean).map((sentence) => element('p', {}, sentence)),
    element('div', { className: 'tools' }, button('Cancel', answer(''), { id: 'no', autofocus: true }),
      button(verb, answer('yes'), { id: 'yes', className: 'main' })));
  document.body.append(question);
  question.showModal();
  return new Promise((resolve) => {
    question.onclose = () => {
      question.remove();
      resolve(question.returnValue === 'yes');
    };
  });
}

/** A button for each step. @param {any} row @param {(step: number) => any} open */
export function lights(row, open) {
  return row.lights.map((/** @type {string} */ phase, /** @type {number} */ index) => {
    const { guess, is_a_surprise: isASurprise } = row.guesses[index + 1] ?? {};
    const title = `Step ${index + 1}: ${phase}${guess ? `; you said ${guess}` : ''}`;
    const className = phase + (isASurprise ? ' surprise' : '');
    return button('', () => open(index + 1), { className, title, ariaLabel: title });
  });
}

/** @param {string|Promise<string>} token */
export async function openReview(token) {
  const tab = window.open(); // A browser allows this only straight after the click.
  try {
    tab.location = (await insist(await token, 'review', {})).address;
  } catch (error) {
    tab?.close();
    throw error;
  }
}

/** The address that other machines can use. @param {string} printed By the host, as it started. */
export const roomAddress = (printed) =>
  (/^(localhost|127\..*|\[::1\])$/.test(location.hostname) ? printed : location.origin);

/** @param {string} token @param {string} printed */
export function showSeatLink(token, printed) {
  const link = element('input', { id: 'link', readOnly: true, size: 64, ariaLabel: 'The link' });
  link.value = `${roomAddress(printed)}/#${token}`;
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

/** Takes a token out of the address bar, which may be on a wall. */
export function tokenInLink() {
  window.onhashchange = () => location.reload();
  const token = location.hash.slice(1).replace(/[^\w%]/g, '');
  history.replaceState(null, '', location.pathname);
  return token;
}

/** A tab keeps its own token, and a new tab takes the browser's last. @param {string} role @param {string} [token] */
export function remembered(role, token) {
  if (token) localStorage.setItem(role, token);
  const known = token || (sessionStorage.getItem(role) ?? localStorage.getItem(role) ?? '');
  if (known) sessionStorage.setItem(role, known);
  return known;
}

/** Refreshes the page every second, for ever. @param {() => Promise<void>} refresh */
export async function poll(refresh) {
  for (let failed = false; ; await pause(1)) {
    try {
      await refresh();
      if (failed) complain('');
      failed = false;
    } catch (error) {
      complain(error.message + (isPassing(error) ? ' Nothing is lost; trying again.' : ''));
      failed = true;
    }
  }
}
