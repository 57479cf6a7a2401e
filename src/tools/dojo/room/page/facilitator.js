import { commonThemes } from './coach.js';
import {
  agreed, button, byId, draw, element, lights, once, openReview, poll, remembered,
  showDialog, showSeatLink, timeOf, tokenInLink,
} from './elements.js';
import { call, insist } from './host.js';
import { prose } from './prose.js';
import { effectsOf, fillForm, roundInForm } from './round-form.js';

const LONG = 5 * 60;
const MANY_PUT_BACKS = 3;
const token = remembered('facilitator', tokenInLink());
/** @type {Map<number, HTMLTableRowElement>} */
const rows = new Map();
let room = null;
let leftOut = '';

/** @param {number} seconds */
const elapsed = (seconds) => `${Math.floor(seconds / 60)} min ${seconds % 60} s`;

/** @param {string} route @param {object} body */
const ask = async (route, body) => show(await insist(token, route, body));

/** It is fetched only when it is needed, so that polling carries none. @param {any} seat */
const tokenOf = async ({ seat }) => (await insist(token, 'link', { seat })).token;

/** @param {any} round */
async function start(round) {
  const after = room.round.number;
  if (await agreed('Start', ...effectsOf(round, room))) await ask('round', { ...round, after });
}

async function undo() {
  const { round, round_before: before } = room;
  if (await agreed('Undo', `Undo ${nameOf(round)}, and go back to ${nameOf(before)}?`,
    'Each pair gets back the code and the lights that it had. What it has written since is kept too.')) {
    await ask('undo-round', { after: round.number });
  }
}

/** @param {any} round */
const nameOf = (round) => round.exercise || 'Every exercise is open';

/** @param {any} seat @param {boolean} isFeatured */
function actionsFor(seat, isFeatured) {
  const remove = async () => await agreed('Remove', `Remove ${seat.name}? You can bring the seat back.`)
    && ask('remove', { seat: seat.seat });
  return [
    button('Review', () => openReview(tokenOf(seat))),
    button('Project', () => ask('feature', { seat: isFeatured ? null : seat.seat }),
      { disabled: !seat.agrees, ariaPressed: `${isFeatured}`, title: 'The pair must agree first' }),
    button('Link', async () => showSeatLink(await tokenOf(seat), room.url)),
    button('Remove', remove),
  ];
}

/** @param {any} seat @param {number} longestRed */
function needsOf(seat, longestRed) {
  const red = seat.seconds_red === null ? '' : `Red for ${elapsed(seat.seconds_red)}`;
  const needs = [
    seat.trouble,
    seat.seconds_red === longestRed && `${red}, the longest`,
    seat.seconds_on_rules >= LONG && `No fewer findings for ${elapsed(seat.seconds_on_rules)}`,
    seat.put_backs >= MANY_PUT_BACKS && `Put back ${seat.put_backs} times in a row`,
    seat.seconds_idle >= LONG && `No save for ${elapsed(seat.seconds_idle)}`,
  ].filter(Boolean).map((need) => element('div', {}, need));
  return [...needs, element('small', {}, seat.seconds_red === longestRed ? '' : red)];
}

/** @param {any} seat */
const helpFor = (seat) => (seat.wants_help
  ? ['Asks for help ', button('Helped', async () => insist(await tokenOf(seat), 'signal', { wants_help: false }))] : []);

/** @param {any} seat */
const designOf = ({ design, design_passes: passes }) =>
  (design ? [design, element('small', {}, passes ? '' : 'Its tests fail')] : [element('small', {}, 'None yet')]);

/** @param {any} seat @param {number} step */
async function showStep(seat, step) {
  showDialog(prose((await insist(await tokenOf(seat), `step?exercise=${seat.exercise}&step=${step}`)).html));
}

/** The times change every second, so they are drawn apart from the buttons. */
const newRow = () => element('tr', {}, element('th', { scope: 'row' }),
  element('td', {}, element('div', { className: 'strip' })),
  element('td', {}, element('div', {}), element('div', {})), element('td', {}), element('td', {}));

/** @param {any} room */
function showSeats({ seats, featured, removed }) {
  const longestRed = Math.max(0, ...seats.map((seat) => seat.seconds_red ?? 0));
  for (const seat of seats) {
    if (!rows.has(seat.seat)) rows.set(seat.seat, newRow());
    const [name, steps, needs, design, actions] = rows.get(seat.seat).cells;
    const isFeatured = featured === seat.seat && seat.agrees;
    draw(name, seat.exercise, () => [seat.name, element('small', {}, seat.exercise)]);
    draw(steps.firstChild, [seat.exercise, seat.lights], () => lights(seat, (step) => showStep(seat, step)));
    draw(needs.firstChild, seat.wants_help, () => helpFor(seat));
    needs.lastChild.replaceChildren(...needsOf(seat, longestRed));
    draw(design, [seat.design, seat.design_passes], () => designOf(seat));
    draw(actions, [seat.agrees, isFeatured], () => actionsFor(seat, isFeatured));
  }
  const numbers = seats.map(({ seat }) => seat);
  draw(byId('seats'), numbers, () => numbers.map((number) => rows.get(number)));
  draw(byId('themes'), seats.map(({ name, themes }) => [name, themes]), () => commonThemes(seats));
  byId('common').hidden = !byId('themes').firstChild;
  draw(byId('removed'), removed, () => removed.map(({ seat, name }) =>
    button(`Bring back ${name}`, () => ask('bring-back', { seat }))));
}

/** @param {any} comparison */
function progressOf({ designs, measured, is_running: isRunning, trouble, address }) {
  if (isRunning && measured < designs) return [`Measured ${measured} of ${designs}…`, leftOut];
  if (trouble || !address) return [trouble];
  return [element('a', { href: address, target: '_blank' }, 'Open the comparison'),
    isRunning ? ' The times will follow.' : '', leftOut];
}

/** @param {any[]} menu */
function offer(menu) {
  const deal = ({ name }) => button(name, () => start({ exercise: name, minutes: roundInForm().minutes }));
  const option = ({ name, goal, is_change: hidden }) => element('option', { title: goal, hidden }, name);
  byId('changes').append(...menu.filter((work) => work.is_change).map(deal));
  byId('round').exercise.append(...menu.map(option));
  byId('compared').append(...menu.filter((work) => !work.is_change).map(option));
}

/** @param {any} news */
function show(news) {
  const { round } = news;
  if (round.number < room?.round.number) return; // An answer that another has overtaken.
  if (!room) offer(news.menu);
  if (round.number !== room?.round.number) fillForm(round);
  room = news;
  byId('front').hidden = false;
  draw(byId('code'), room.code, () => [room.code]);
  byId('projector').href = `/projector.html#${room.projector}`;
  byId('undo').disabled = !room.round_before;
  const heading = [`Now: ${nameOf(round)}`, timeOf(round),
    room.waiting > 0 && `saves waiting: ${room.waiting}`].filter(Boolean).join(' · ');
  byId('now').textContent = [heading, round.card, round.terms.trim()].filter(Boolean).join('\n');
  draw(byId('comparison'), [room.comparison, leftOut], () => progressOf(room.comparison));
  showSeats(room);
}

byId('round').onsubmit = once(() => start(roundInForm()));
byId('undo').onclick = once(undo);
byId('clock').onclick = once(() => ask('clock', { minutes: roundInForm().minutes }));
byId('compare').onclick = once(async () => {
  const { left_out: names } = await insist(token, 'compare', { exercise: byId('compared').value });
  leftOut = names.length > 0 ? ` Left out, with no adapter yet: ${names.join(', ')}` : '';
});
poll(async () => show(await call(token, 'room').catch((error) => {
  if (error.status === 403) byId('front').hidden = true;
  throw error;
})));
