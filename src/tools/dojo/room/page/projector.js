import { byId, draw, element, poll, timeOf, tokenFor } from './elements.js';
import { call } from './host.js';

const LIGHTS_IN_A_ROW = 11;
const token = tokenFor('projector');

/** Only the newest, so that the length of a row is no score. @param {any} seat */
function rowOf({ name, lights }) {
  const newest = lights.slice(-LIGHTS_IN_A_ROW)
    .map((phase) => element('span', { className: phase, role: 'img', ariaLabel: phase }));
  return element('div', {}, name, element('div', { className: 'strip' }, ...newest));
}

poll(async () => {
  const { code, round, seats, shown } = await call(token, 'projector');
  byId('title').textContent = round.exercise || 'The Game of Life';
  byId('time').textContent = timeOf(round);
  byId('card').textContent = shown ? '' : `${round.card || round.goal}\n${round.terms}`.trim();
  byId('invitation').textContent = `Join at ${location.origin} with the code ${code}`;
  draw(byId('seats'), seats, () => seats.map(rowOf));
  draw(byId('shown'), shown, () => (shown ? [element('div', { innerHTML: shown })] : []));
});
