import { element } from './elements.js';

const largestRequest = 10 * 2 ** 20; // As in limits.hpp.
const patienceMilliseconds = 3000;

/** @type {Set<Promise<unknown>>} */
const overdue = new Set();

/** @typedef {Record<string, string | number | boolean>} Query */

/**
 * Asks the C++ side: a POST if there is a body. A refusal is thrown with the server's own words.
 * @param {string} route @param {Query} query @param {Blob} [body]
 */
export async function ask(route, query, body) {
  if (body && body.size > largestRequest) {
    throw new Error(`That is too large: the canvas takes ${largestRequest / 2 ** 20} MiB at most.`);
  }
  const parameters = new URLSearchParams(
    Object.entries(query).map(([key, value]) => [key, `${value}`]),
  );
  const request = body ? { method: 'POST', body: await body.arrayBuffer() } : {};
  const { ok, bytes } = await watched(exchange(`api/${route}?${parameters}`, request));
  if (!ok) {
    throw new Error(textOf(bytes));
  }
  return bytes;
}

/** @param {string} route @param {Query} query @param {Blob} [body] */
export async function askForJson(route, query, body) {
  return JSON.parse(textOf(await ask(route, query, body)));
}

/** @param {ArrayBuffer} bytes */
export function textOf(bytes) {
  return new TextDecoder().decode(bytes);
}

/** @param {string} address @param {RequestInit} request */
async function exchange(address, request) {
  try {
    const response = await fetch(address, request);
    return { ok: response.ok, bytes: await response.arrayBuffer() };
  } catch {
    throw new Error(
      'The server does not answer. Start "life serve" again on this port to carry on.',
    );
  }
}

/** A hung server looks the same as a busy one, so the page says that it waits, and goes on waiting.
 * @template T @param {Promise<T>} answer */
function watched(answer) {
  const notice = element('waiting', HTMLElement);
  const timer = setTimeout(() => {
    overdue.add(answer);
    notice.hidden = false;
  }, patienceMilliseconds);
  return answer.finally(() => {
    clearTimeout(timer);
    overdue.delete(answer);
    notice.hidden = overdue.size === 0;
  });
}
