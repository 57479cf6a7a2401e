import { Desk } from './desk.js';
import {
  byId, draw, element, guarded, openReview, poll, prose, showDialog, showSeatLink, tokenFor,
} from './elements.js';
import { call, request } from './host.js';

const SIGNALS = ['wants_help', 'agrees'];

function offerToJoin() {
  const form = byId('join');
  form.hidden = false;
  form.code.focus();
  form.onsubmit = guarded(async () => {
    const { token } = await call('', 'join', { code: form.code.value, name: form.names.value });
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
  byId('time').textContent = minutesLeft(round.seconds_left) + state.countdown;
  byId('exercise').disabled = round.exercise !== '';
  if (document.activeElement !== byId('exercise')) byId('exercise').value = state.exercise;
  for (const signal of SIGNALS) byId(signal).checked = state[signal];
}

/** @param {string} token */
async function download(token) {
  const href = URL.createObjectURL(await (await request(token, 'download')).blob());
  element('a', { href, download: 'workspace.tar.gz' }).click();
}

/** @param {Desk} desk @param {string} token */
function connect(desk, token) {
  const actions = {
    save: () => desk.save(),
    new: () => desk.add(),
    rename: () => desk.rename(),
    delete: () => desk.remove(),
    share: () => showSeatLink(token),
    review: () => openReview(token),
    download: async () => {
      if (desk.files.drafts.size > 0) await desk.save();
      await download(token);
    },
    hint: async () => {
      desk.showTask(await call(token, 'hint', { exercise: desk.state.exercise }));
      byId('hints').lastChild.scrollIntoView();
    },
    solution: async () =>
      showDialog(prose((await call(token, `solution?exercise=${desk.state.exercise}`)).html)),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = guarded(action);
  for (const signal of SIGNALS) {
    byId(signal).onchange = guarded(() => call(token, 'signal', { [signal]: byId(signal).checked }));
  }
  byId('exercise').onchange = guarded(() => {
    desk.chosen = byId('exercise').value;
    sessionStorage.setItem('exercise', desk.chosen);
    return desk.refresh();
  });
  document.onkeydown = (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 's') {
      guarded(actions.save)(event);
    }
  };
}

/** @param {string} token */
function sitDown(token) {
  byId('desk').hidden = false;
  const desk = new Desk(token);
  connect(desk, token);
  poll(async () => {
    await desk.refresh().catch((error) => {
      if (error.status !== 401) throw error;
      [sessionStorage, localStorage].forEach((store) => store.removeItem('seat'));
      location.reload();
    });
    if (desk.state) showRound(desk.state);
  });
}

const token = tokenFor('seat');
if (token) sitDown(token);
else offerToJoin();
