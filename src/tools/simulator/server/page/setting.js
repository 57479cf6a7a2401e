import { causeOf, write } from './elements.js';

/** @typedef {import('./world.js').World} World */
/** @typedef {Record<string, string>} Values By the id of the field. */

/**
 * @typedef {object} Description
 * @property {(HTMLInputElement | HTMLSelectElement)[]} fields
 * @property {HTMLElement} note Where a refusal is shown.
 * @property {(world: World) => Values | null} valuesOf Null for a world of the other game.
 * @property {(values: Values) => unknown} apply Changes the session's world, or throws.
 */

/** Fields that are applied together. They show the world, except while they hold the user's own
 * words: being typed, on their way to the server, or refused. */
export class Setting {
  refusal = '';
  #typing = false;
  #waiting = 0;
  /** @type {Values} */ #inForce;

  /** @param {import('./session.js').Session} session @param {Description} description */
  constructor(session, description) {
    this.session = session;
    this.description = description;
    this.#inForce = this.#entered();
    for (const field of description.fields) {
      field.setAttribute('aria-describedby', description.note.id);
      field.addEventListener('input', () => (this.#typing = true));
      field.addEventListener('change', () => this.#submit());
      field.addEventListener('blur', () => this.#typing && this.#submit());
    }
  }

  /** A refusal is tried again, since the world may have changed to suit it. */
  submitWhatIsLeft() {
    if (this.#typing || (this.refusal && this.#waiting === 0)) {
      this.#submit();
    }
  }

  cancel() {
    if (this.#typing || this.refusal) {
      this.#typing = false;
      this.#refuse('');
      this.#fill();
    }
  }

  show() {
    const values = this.description.valuesOf(this.session.world);
    if (this.refusal && !(values && agree(values, this.#inForce))) {
      this.#refuse(''); // A new pattern, or Undo, has overtaken it.
    }
    Object.assign(this.#inForce, values);
    if (!this.#typing && this.#waiting === 0 && !this.refusal) {
      this.#fill();
    }
  }

  focus() {
    this.description.fields[0].focus();
  }

  #submit() {
    const entered = this.#entered();
    this.#typing = false;
    this.#waiting++;
    this.session.inTurn(async () => {
      this.show();
      this.#refuse(await this.#apply(entered).then(() => '', causeOf));
      this.#waiting--;
      this.session.screen.stale = true;
    });
  }

  /** @param {Values} entered */
  async #apply(entered) {
    const values = this.description.valuesOf(this.session.world);
    if (values && !agree(values, entered)) {
      await this.description.apply(entered);
    }
  }

  /** @param {string} cause Empty to withdraw a refusal. */
  #refuse(cause) {
    const { fields, note } = this.description;
    this.refusal = cause;
    write(note.id, cause);
    fields.forEach((field) => (field.ariaInvalid = `${cause !== ''}`));
    if (cause) {
      this.session.playing = false;
      note.scrollIntoView({ block: 'nearest' });
    }
  }

  #entered() {
    return Object.fromEntries(this.description.fields.map(({ id, value }) => [id, value]));
  }

  // Writing even the same value would drop the selection that Tab has just made.
  #fill() {
    for (const field of this.description.fields) {
      if (field.value !== this.#inForce[field.id]) {
        field.value = this.#inForce[field.id];
      }
    }
  }
}

/** @param {Values} some @param {Values} all */
function agree(some, all) {
  return Object.entries(some).every(([id, value]) => all[id] === value);
}
