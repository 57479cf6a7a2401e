/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return found;
}

/** Users' text goes in as a text node, and never as HTML. The same words are left alone, so that
 * a screen reader does not repeat them.
 * @param {string} id @param {string} text */
export function write(id, text, heading = '') {
  const target = element(id, HTMLElement);
  if (target.textContent !== heading + text) {
    const strong = Object.assign(document.createElement('strong'), { textContent: heading });
    target.replaceChildren(...(heading ? [strong] : []), text);
  }
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}
