/** Tasks, lessons and reviews were written for a terminal. Here their commands become controls. */
import { button, element } from './elements.js';

/** @typedef {Record<string, (...words: string[]) => any>} Actions */

const COMMAND = /^(?:\.\/dojo|dojo(?= )|(?=c\+\+ ))\s*(.*)$/s;
const SENTENCE_END = /[.?!](\s+|$)/g;

/** @param {string} name */
const toLesson = (name) => ({ href: `/sites/all/lessons/${name}.html`, target: '_blank' });

/** @type {[RegExp, string, string][]} A command, the label of its control, and its action. */
const CONTROLS = [
  [/--survivors/, 'See which survived', 'survivors'],
  [/^(check|watch|$)/, 'Save', 'save'],
  [/^hint/, 'Hint', 'hint'],
  [/^solution .*--steps/, 'Walk through', 'moves'],
  [/^solution .*--from/, 'Take over', 'moves'],
  [/^solution/, 'Our solution', 'solution'],
  [/^review$/, 'Review', 'review'],
  [/^reset/, 'Go back', 'back'],
  [/^history show (.*?)(?: --kata (\S+))?$/, 'Our step', 'history'],
];

/** @type {[RegExp, string][]} */
const WORDS = [[/^compare$/, 'the comparison'], [/^change$/, 'a change request']];

/** @param {string} command @param {Actions} actions @returns {Node|string|undefined} */
function standInFor(command, actions) {
  const lesson = command.match(/^lesson ([\w-]+)$/);
  if (lesson) return element('a', toLesson(lesson[1]), lesson[1]);
  for (const [pattern, label, action] of CONTROLS) {
    const found = command.match(pattern);
    if (found && actions[action]) return button(label, () => actions[action](...found.slice(1)));
  }
  return WORDS.find(([pattern]) => pattern.test(command))?.[1];
}

/** A semicolon before the command ends what is kept, too. @param {Element} code */
function removeSentenceWith(code) {
  while (code.previousSibling) {
    const before = code.previousSibling;
    const kept = before instanceof Text && before.data.match(/^.*([.?!]\s|;\s*$|, and\s*$)/s)?.[0];
    if (kept) {
      before.textContent = kept.replace(/(;|, and)\s*$/, '. ');
      break;
    }
    before.remove();
  }
  while (code.nextSibling) {
    const after = code.nextSibling;
    const end = after instanceof Text ? after.data.search(SENTENCE_END) : -1;
    if (end >= 0) {
      after.textContent = after.textContent?.slice(end + 1) ?? '';
      break;
    }
    after.remove();
  }
  const block = code.parentElement;
  code.remove();
  if (block?.matches('p, li, pre') && !block.textContent?.trim()) block.remove();
}

/** A command that the room has no control for is left out. @param {Element} root @param {Actions} actions */
export function replaceCommands(root, actions) {
  for (const code of root.querySelectorAll('code')) {
    if (code.textContent?.startsWith('workspace/')) code.closest('li')?.replaceChildren('This step needs a compiler of your own.');
    const command = code.textContent?.replace(/\s+/g, ' ').match(COMMAND)?.[1];
    if (command === undefined || !root.contains(code)) continue;
    const standIn = standInFor(command, actions);
    if (standIn && code.previousSibling instanceof Text) {
      code.previousSibling.data = code.previousSibling.data.replace(/Run\s$/, 'Press ').replace(/\brun\s$/, 'press ');
    }
    if (standIn) code.replaceWith(standIn);
    else removeSentenceWith(code);
  }
}

/**
 * Links to lessons lead to the room's copies, and other links into the project become text.
 * @param {string} markup @param {Actions} [actions]
 */
export function prose(markup, actions = {}) {
  const made = element('div', { innerHTML: markup.replace(/press\s<code>\w<\/code>,?\sor\srun/g, 'press') });
  for (const link of made.querySelectorAll('a:not([href^="https:"])')) {
    const lesson = link.getAttribute('href').match(/lessons\/([\w-]+)\.html/);
    if (lesson) Object.assign(link, toLesson(lesson[1]));
    else link.replaceWith(...link.childNodes);
  }
  replaceCommands(made, actions);
  return made;
}
