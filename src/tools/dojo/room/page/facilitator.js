import {
  button, byId, draw, element, guarded, lights, openReview, poll, showSeatLink, timeOf,
  tokenFor,
} from './elements.js';
import { call } from './host.js';

const token = tokenFor('facilitator');
const form = byId('round');
/** @type {Map<number, HTMLTableRowElement>} */
const rows = new Map();
let leftOut = '';

/** @param {string} route @param {object} [body] */
const ask = async (route, body) => show(await call(token, route, body));
const minutes = () => Number(form.minutes.value);

function roundInForm() {
  const round = { exercise: form.exercise.value, minutes: minutes(), card: form.card.value };
  if (round.exercise !== 'session') return round;
  const rules = form.rules.value.split(/[\s,]+/).filter(Boolean);
  const choices = { tcr: form.tcr.checked, carries_on: form.carries_on.checked };
  return { ...round, ...choices, rules, baby_steps: Number(form.baby_steps.value) };
}

/** @param {any} seat @param {boolean} isFeatured */
function actionsFor(seat, isFeatured) {
  const remove = () => confirm(`Remove ${seat.name}?`) && ask('remove', { seat: seat.seat });
  return [
    button('Review', () => openReview(seat.token)),
    button('Project', () => ask('feature', { seat: isFeatured ? null : seat.seat }),
      { disabled: !seat.agrees, ariaPressed: `${isFeatured}`, title: 'The pair must agree first' }),
    button('Link', () => showSeatLink(seat.token)),
    button('Remove', remove),
  ];
}

/** @param {any} seat @param {number} longestRed */
function needsOf(seat, longestRed) {
  const red = seat.seconds_red === null ? '' :
    `Red for ${Math.floor(seat.seconds_red / 60)} min ${seat.seconds_red % 60} s`;
  const help = seat.wants_help ? ['Asks for help ', button('Helped', () =>
    call(seat.token, 'signal', { wants_help: false }))] : [];
  return [...help, seat.seconds_red === longestRed ? element('div', {}, `${red}, the longest`)
    : element('small', {}, red)];
}

/** @param {any} room */
function showSeats({ seats, featured }) {
  const longestRed = Math.max(0, ...seats.map((seat) => seat.seconds_red ?? 0));
  for (const seat of seats) {
    if (!rows.has(seat.seat)) {
      rows.set(seat.seat, element('tr', {}, element('th', { scope: 'row' }),
        element('td', {}, element('div', { className: 'strip' })), element('td', {}), element('td', {})));
    }
    const [name, steps, needs, actions] = rows.get(seat.seat).cells;
    const isFeatured = featured === seat.seat && seat.agrees;
    draw(name, seat.exercise, () => [seat.name, element('small', {}, seat.exercise)]);
    draw(steps.firstChild, [seat.exercise, seat.lights], () => lights(seat.token, seat));
    draw(needs, [seat.seconds_red, seat.wants_help, longestRed], () => needsOf(seat, longestRed));
    draw(actions, [seat.agrees, isFeatured], () => actionsFor(seat, isFeatured));
  }
  const numbers = seats.map(({ seat }) => seat);
  draw(byId('seats'), numbers, () => numbers.map((number) => rows.get(number)));
}

/** @param {any} comparison */
function progressOf({ designs, measured, is_running: isRunning, trouble, address }) {
  if (isRunning && measured < designs) return [`Measured ${measured} of ${designs}…`, leftOut];
  if (trouble || designs === 0) return [trouble];
  return [element('a', { href: address, target: '_blank' }, 'Open the comparison'),
    isRunning ? ' The times will follow.' : '', leftOut];
}

/** @param {any[]} menu */
function offer(menu) {
  const deal = ({ name }) => button(name, () => ask('round', { exercise: name, minutes: minutes() }));
  byId('changes').append(...menu.filter((work) => work.is_change).map(deal));
  form.exercise.append(...menu.filter((work) => !work.is_change)
    .map(({ name, goal }) => element('option', { title: goal }, name)));
}

/** @param {any} room */
function show(room) {
  const { round } = room;
  if (byId('front').hidden) offer(room.menu);
  byId('front').hidden = false;
  draw(byId('code'), room.code, () => [room.code]);
  byId('projector').href = `/projector.html#${room.projector}`;
  const heading = [round.exercise || 'Every exercise is open', timeOf(round),
    room.waiting > 0 && `saves waiting: ${room.waiting}`].filter(Boolean).join(' · ');
  byId('now').textContent = [heading, round.card, round.terms.trim()].filter(Boolean).join('\n');
  draw(byId('comparison'), [room.comparison, leftOut], () => progressOf(room.comparison));
  showSeats(room);
}

form.exercise.onchange = () => { byId('constraints').hidden = form.exercise.value !== 'session'; };
form.onsubmit = guarded(() => ask('round', roundInForm()));
byId('clock').onclick = guarded(() => ask('clock', { minutes: minutes() }));
byId('compare').onclick = guarded(async () => {
  const { left_out: names } = await call(token, 'compare', {});
  leftOut = names.length > 0 ? ` Left out, with no adapter yet: ${names.join(', ')}` : '';
});
poll(() => ask('room'));
