import { element } from './elements.js';
import { LeniaWorld } from './lenia.js';
import { LifeWorld } from './life.js';
import { Setting } from './setting.js';

/** @typedef {import('./session.js').Session} Session */
/** @typedef {import('./setting.js').Description} Description */
/** @typedef {import('./setting.js').Values} Values */

/** The rule and the space of each game. */
export class Settings {
  /** @param {Session} session @param {string[]} leniaRules */
  constructor(session, leniaRules) {
    this.session = session;
    this.all = [
      lifeRule(session),
      lifeBoard(session),
      leniaRule(session, leniaRules),
      leniaSize(session),
    ].map((description) => new Setting(session, description));
  }

  /** Takes a turn after all that was entered is in force, and not at all if some is refused.
   * @param {() => unknown} task */
  onceAccepted(task) {
    this.all.forEach((setting) => setting.submitWhatIsLeft());
    this.session.inTurn(() => {
      const refused = this.all.find(({ refusal }) => refusal);
      return refused ? refused.focus() : task();
    });
  }

  cancel() {
    this.all.forEach((setting) => setting.cancel());
  }

  show() {
    this.all.forEach((setting) => setting.show());
  }
}

/** @param {Session} session @returns {Description} */
function lifeRule(session) {
  return {
    fields: [element('rule', HTMLInputElement)],
    note: element('rule-refusal', HTMLElement),
    valuesOf: (world) => (world instanceof LifeWorld ? { rule: world.frame.rule } : null),
    apply: async ({ rule }) => {
      const world = await /** @type {LifeWorld} */ (session.world).with({ rule });
      session.become(world, { replaces: rule.includes(':') }); // As in B3/S23:T40,30.
    },
  };
}

/** @param {Session} session @returns {Description} */
function lifeBoard(session) {
  const menu = element('space', HTMLSelectElement);
  const sides = ['width', 'height'].map((id) => element(id, HTMLInputElement));
  for (const side of sides) {
    side.oninput = () => (menu.value = menu.value === 'plane' ? 'board' : menu.value);
  }
  return {
    fields: [...sides, menu],
    note: element('board-refusal', HTMLElement),
    valuesOf: (world) => (world instanceof LifeWorld ? valuesOfBoard(world.frame.board) : null),
    apply: async (values) => {
      const world = await /** @type {LifeWorld} */ (session.world).with({ board: boardOf(values) });
      session.become(world, { replaces: true });
      session.screen.fit(world, 1); // A new board is worth seeing whole, even with small cells.
    },
  };
}

/** @param {import('./life.js').Board | null} board @returns {Values} */
function valuesOfBoard(board) {
  if (!board) {
    return { space: 'plane' };
  }
  const { wraps, width, height } = board;
  return { space: wraps ? 'torus' : 'board', width: `${width}`, height: `${height}` };
}

/** @param {Values} values */
function boardOf({ space, width, height }) {
  const sides = { width: parseFloat(width), height: parseFloat(height) };
  return space === 'plane' ? null : { ...sides, wraps: space === 'torus' };
}

/** @param {Session} session @param {string[]} rules @returns {Description} */
function leniaRule(session, rules) {
  const menu = element('lenia-rule', HTMLSelectElement);
  menu.append(...rules.map((name) => new Option(name)));
  return {
    fields: [menu],
    note: element('lenia-rule-refusal', HTMLElement),
    valuesOf: (world) => (world instanceof LeniaWorld ? { [menu.id]: world.rule } : null),
    apply: (values) =>
      session.become(/** @type {LeniaWorld} */ (session.world).ruledBy(values[menu.id])),
  };
}

/** @param {Session} session @returns {Description} */
function leniaSize(session) {
  return {
    fields: [element('size', HTMLSelectElement)],
    note: element('size-refusal', HTMLElement),
    valuesOf: (world) => (world instanceof LeniaWorld ? { size: `${world.size}` } : null),
    apply: ({ size }) => {
      const world = /** @type {LeniaWorld} */ (session.world).resized(Number(size));
      session.become(world, { replaces: true });
    },
  };
}
