/**
 * A world that Undo can go back to.
 * @typedef {object} Moment
 * @property {import('./world.js').World} world
 * @property {string} name Of the pattern that it grew from, unless it has been drawn on since.
 * @property {boolean} wasRun Whether it came by Step or Play, and not from the user's hands.
 * @property {boolean} [wasReplaced] Whether the view left it for another pattern or board.
 */

const mostOfEachKind = 100;

/** Generations are counted apart from changes, so no number of steps pushes out a drawing. */
export class History {
  /** @type {Moment[]} Oldest first. */ moments = [];

  /** @param {Moment} moment */
  add(moment) {
    this.moments = [...this.moments.filter(({ world }) => world !== moment.world), moment];
    const alike = this.moments.filter(({ wasRun }) => wasRun === moment.wasRun);
    if (alike.length > mostOfEachKind) {
      this.moments.splice(this.moments.indexOf(alike[0]), 1);
    }
  }

  takeLast() {
    return this.moments.pop();
  }
}
