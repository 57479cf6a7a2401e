import { byId, draw, element, poll, remembered, roomAddress, timeOf, tokenInLink } from './elements.js';
import { call } from './host.js';

const LIGHTS_IN_A_ROW = 11;
const token = remembered('projector', tokenInLink());

/** Only the newest, so that the length of a row is no score. @param {any} seat */
function rowOf({ name, lights }) {
  const newest = lights.slice(-LIGHTS_IN_A_ROW)
    .map((phase) => element('span', { className: phase, role: 'img', ariaLabel: phase }));
  return element('div', {}, name, element('div', { className: 'strip' }, ...newest));
}

/** Nobody scrolls a wall, so the type shrinks until every pair is on it. @param {boolean} mayScroll */
function fit(mayScroll) {
  const page = document.documentElement;
  for (let scale = 1; scale > 0.3; scale -= 0.05) {
    page.style.setProperty('--fit', `${scale}`);
    if (mayScroll || page.scrollHeight <= page.clientHeight) return;
  }
}

/** Without an answer, the pair may have withdrawn its code, or the room may be another. @param {any} error */
function hide(error) {
  draw(byId('shown'), '', () => []);
  if (error.status === 401 || error.status === 403) document.querySelector('main').hidden = true;
  throw error;
}

poll(async () => {
  const { code, url, round, seats, shown } = await call(token, 'projector').catch(hide);
  document.querySelector('main').hidden = false;
  byId('title').textContent = round.exercise || 'The Game of Life';
  byId('time').textContent = timeOf(round);
  byId('card').textContent = shown ? '' : `${round.card || round.goal}\n${round.terms}`.trim();
  byId('invitation').textContent = `Join at ${roomAddress(url)} with the code ${code}`;
  draw(byId('seats'), seats, () => seats.map(rowOf));
  draw(byId('shown'), shown, () => (shown ? [element('div', { innerHTML: shown })] : []));
  fit(shown !== '');
});
