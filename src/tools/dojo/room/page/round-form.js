/** The facilitator's form for a round, and what starting one will do. */
import { byId, element } from './elements.js';

const RULES = ['all-nine', 'one-indent', 'no-else', 'wrap-primitives', 'first-class-collections', 'one-dot',
  'no-abbreviations', 'small-entities', 'two-fields', 'no-getters', 'no-conditionals', 'no-loops', 'immutable',
  'void-only', 'short-methods'];

/** @type {Record<string, string|object>} The guide's cards: words for the pairs, or a session's constraints. */
const CARDS = {
  'Ping-pong': 'One writes a failing test. The other passes it, refactors, and writes the next.',
  Mute: 'No talking, and no messages in comments: communicate only through code.',
  'Evil coder': 'One writes only tests. The other passes them with tidy code that is as wrong as possible. Swap at half time.',
  Navigator: 'The one with the idea may not type, and says what they want, not which keys. Swap every five minutes.',
  'Baby steps': { baby_steps: 120 },
  'Test, commit or revert': { tcr: true },
  Prediction: { predicts: true },
  Calisthenics: { rules: ['all-nine'] },
  'A few rules': { rules: ['wrap-primitives', 'no-getters'] },
  'No conditionals': { rules: ['no-conditionals'] },
  'No loops': { rules: ['no-loops'] },
  Immutable: { rules: ['immutable'] },
  "Tell, don't ask": { rules: ['void-only'] },
  'Short methods': { rules: ['short-methods'] },
};

const SWITCHES = ['tcr', 'predicts', 'carries_on'];
const form = byId('round');

/** @returns {any} */
export function roundInForm() {
  const round = { exercise: form.exercise.value, minutes: Number(form.minutes.value), card: form.card.value.trim() };
  if (round.exercise !== 'session') return round;
  const rules = [...form.rules].filter((box) => box.checked).map((box) => box.value);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, form[name].checked]));
  return { ...round, ...switches, rules, baby_steps: Number(form.baby_steps.value), folder: form.folder.value.trim() };
}

/** @param {any} round */
export function fillForm(round) {
  form.exercise.value = round.exercise;
  form.card.value = round.card;
  form.baby_steps.value = round.baby_steps ?? 0;
  form.folder.value = round.folder ?? '';
  for (const name of SWITCHES) form[name].checked = round[name];
  for (const box of form.rules) box.checked = round.rules?.includes(box.value);
  form.exercise.onchange();
}

/** @param {string} name */
function addCard(name) {
  const [round, card] = [roundInForm(), /** @type {any} */ (CARDS[name])];
  fillForm(typeof card === 'string' ? { ...round, card: `${round.card}\n${name}: ${card}`.trim() }
    : { ...round, ...card, exercise: 'session', rules: [...round.rules ?? [], ...card.rules ?? []] });
}

/** @param {any} round @param {any} room @returns {string[]} */
export function effectsOf(round, { menu, seats }) {
  const { exercise, minutes } = round;
  const start = `Start ${exercise || 'a round with every exercise open'}${minutes ? `, for ${minutes} minutes` : ''}?`;
  const undo = 'You can undo it.';
  if (menu.find((/** @type {any} */ work) => work.name === exercise)?.is_change) {
    const names = seats.filter((/** @type {any} */ seat) => !seat.design).map((/** @type {any} */ seat) => seat.name);
    return [start, "Every editor gets a fresh copy of the pair's design, with failing tests.",
      names.length > 0 ? `These have no design, and get ours: ${names.join(', ')}.` : '', undo];
  }
  if (exercise !== 'session') return [start, 'Each pair finds its code as it left it.', undo];
  if (round.carries_on) return [start, "Each pair keeps its last session's code, and begins a new row of lights.", undo];
  return [start, `Every editor starts ${round.folder ? `from ${round.folder}` : 'blank'}. The last session's code goes to the archive.`,
    "To go on with that code, cancel, and tick Keep the last session's code.", undo];
}

byId('rules').append(...RULES.map((value) =>
  element('label', {}, element('input', { type: 'checkbox', name: 'rules', value }), value)));
byId('cards').append(...Object.keys(CARDS).map((name) => element('option', {}, name)));
byId('cards').onchange = () => {
  addCard(byId('cards').value);
  byId('cards').value = '';
};
form.exercise.onchange = () => { byId('constraints').hidden = form.exercise.value !== 'session'; };
