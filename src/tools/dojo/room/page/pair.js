import { Desk } from './desk.js';
import {
  button, byId, closeDialog, complain, draw, element, guarded, once, openReview, poll, remembered,
  showDialog, showSeatLink, tokenInLink,
} from './elements.js';
import { call, insist } from './host.js';
import './panes.js';
import { read, showStep, showWaysBack, typeAgain, walkThrough } from './past.js';
import { prose } from './prose.js';

const SIGNALS = ['wants_help', 'agrees'];
let signalsUnderWay = 0;

function offerToJoin() {
  const form = byId('join');
  if (!form.hidden) return;
  form.hidden = false;
  form.code.focus();
  let token = '';
  form.onsubmit = once(async () => {
    token ||= (await call('', 'join', { code: form.code.value, name: form.names.value })).token;
    location.hash = token;
  });
}

/** In whole minutes, because a ticking clock makes people hurry. @param {number|null} seconds */
function minutesLeft(seconds) {
  if (seconds === null) return '';
  return seconds > 0 ? `${Math.ceil(seconds / 60)} min left. ` : 'Time is up. ';
}

/** @param {any} state */
function showRound(state) {
  const { round } = state;
  const card = `${round.card}\n${round.terms}`.trim();
  draw(byId('name'), state.name, () => [state.name]);
  draw(byId('card'), card, () => (card ? [card] : []));
  byId('time').textContent = state.trouble ? 'The host has trouble with this seat. Tell the facilitator.'
    : minutesLeft(round.seconds_left) + state.countdown;
  byId('exercise').disabled = round.exercise !== '';
  if (document.activeElement !== byId('exercise')) byId('exercise').value = state.exercise;
  if (signalsUnderWay === 0) for (const signal of SIGNALS) byId(signal).checked = state[signal];
}

/** @param {Desk} desk */
async function download(desk) {
  await desk.send().catch(() => {}); // What the host has is worth having, even if it takes no more.
  const work = await insist(desk.token, 'download');
  const { files } = desk;
  for (const path of files.drafts.keys()) {
    const bytes = new TextEncoder().encode(files.text(path) ?? files.stored[path]);
    work.files[`${files.exercise}/${path}`] = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  }
  const href = URL.createObjectURL(new Blob([JSON.stringify(work, null, 2)], { type: 'application/json' }));
  element('a', { href, download: 'life-kata-work.json' }).click();
}

/** @param {Desk} desk */
function save(desk) {
  if (!desk.state.round.predicts) return desk.save();
  const say = (/** @type {string} */ guess) => {
    closeDialog();
    return desk.save(guess);
  };
  const choices = element('div', { className: 'tools' },
    button('Red (R)', () => say('red'), { id: 'say-red' }), button('Green (G)', () => say('green'), { id: 'say-green' }));
  choices.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const guess = { r: 'red', g: 'green' }[letterOf(event)];
    if (guess) guarded(() => say(guess))(event);
  };
  showDialog(element('h2', {}, 'Will the tests be red or green?'), choices);
  return byId('say-red').focus();
}

/** On a keyboard with another alphabet, the key's place stands for its letter. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** @param {Desk} desk */
function actionsAt(desk) {
  const show = async (/** @type {string} */ route, query = {}) =>
    showDialog(prose((await read(desk, route, query)).html, desk.actions));
  return {
    save: () => save(desk),
    new: () => desk.add(),
    move: () => desk.move(),
    delete: () => desk.remove(),
    rename: () => desk.rename(),
    find: () => desk.editor.run('findPersistent'),
    replace: () => desk.editor.run('replace'),
    share: () => showSeatLink(desk.token, desk.state.url),
    review: () => openReview(desk.token),
    download: () => download(desk),
    hint: async () => {
      desk.showTask(await insist(desk.token, 'hint', { exercise: desk.files.exercise, seen: desk.task.hints.length }));
      byId('hints').lastChild?.scrollIntoView();
    },
    solution: () => show('solution'),
    patches: () => show('patches'),
    moves: () => walkThrough(desk),
    back: () => showWaysBack(desk),
    'next-question': () => {
      desk.coach.next();
      desk.draw();
    },
    again: () => typeAgain(desk, desk.state.lights.length - 1),
    step: (/** @type {number} */ step) => showStep(desk, step),
    history: (/** @type {string} */ step, kata = 'life') => show('history', { step, kata }),
    survivors: () => { byId('survivors').open = true; },
  };
}

/** @param {Desk} desk */
function connect(desk) {
  const actions = Object.assign(desk.actions, actionsAt(desk));
  for (const [id, action] of Object.entries(actions)) {
    if (byId(id)?.matches('button')) byId(id).onclick = (id === 'save' ? guarded : once)(action);
  }
  byId('see-aside').onclick = once(actions.back);
  for (const signal of SIGNALS) {
    byId(signal).onchange = guarded(() => {
      signalsUnderWay += 1;
      return insist(desk.token, 'signal', { [signal]: byId(signal).checked })
        .then(() => desk.refresh()).finally(() => { signalsUnderWay -= 1; });
    });
  }
  byId('exercise').onchange = guarded(() => {
    desk.chosen = byId('exercise').value;
    sessionStorage.setItem('exercise', desk.chosen);
    return desk.refresh();
  });
  document.onkeydown = (event) => {
    if (byId('desk').hidden) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event) === 's') guarded(actions.save)(event);
    if (event.key === 'F2') guarded(actions.rename)(event);
  };
}

/** A seat that was removed may come back, so the page goes on asking. @param {string} token */
function sitDown(token) {
  const desk = new Desk(token);
  connect(desk);
  poll(async () => {
    try {
      await desk.refresh();
      byId('join').hidden = true;
    } catch (error) {
      if (error.status === 401) offerToJoin();
      throw error;
    } finally {
      byId('desk').hidden = !desk.state || !byId('join').hidden;
      if (desk.state) showRound(desk.state);
    }
  });
}

/** A link that opens no seat leaves the browser in the seat that it has. */
async function seatToken() {
  const linked = tokenInLink();
  const refusal = linked && await call(linked, 'state').then(() => null, (error) => error);
  if (refusal?.status !== 401) return remembered('seat', linked);
  complain(refusal.message);
  return remembered('seat');
}

const token = await seatToken();
if (token) sitDown(token);
else offerToJoin();
