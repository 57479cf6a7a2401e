/** Calls to the host. */

export class Refusal extends Error {
  /** @param {number} status Zero if the host could not be reached. @param {string} cause */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/** Whether the same request may succeed in a moment. @param {any} error */
export const isPassing = (error) => [0, 408, 423, 429].includes(error.status);

/** @param {number} seconds */
export const pause = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

const SLOW = /^(save|go-back|review|compare|round|step|history|download)\b/;

/** @param {string} token @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function call(token, path, body) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  // A connection that the wifi dropped may never answer.
  const signal = AbortSignal.timeout(SLOW.test(path) ? 300_000 : 15_000);
  const sent = body ? { method: 'POST', body: JSON.stringify(body) } : {};
  const unreached = () => { throw new Refusal(0, 'The host cannot be reached.'); };
  const response = await fetch(`/api/${path}`, { headers, signal, ...sent }).catch(unreached);
  const answer = await response.json().catch(unreached);
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
}

/**
 * For a request that does no harm if it arrives twice. After a minute, it would be a surprise.
 * @param {string} token @param {string} path @param {object} [body] @returns {Promise<any>}
 */
export async function insist(token, path, body) {
  for (const deadline = performance.now() + 60_000; ; await pause(1)) {
    try {
      return await call(token, path, body);
    } catch (error) {
      if (!isPassing(error)) throw error;
      if (performance.now() > deadline) throw new Error(`${error.message} Press the button again.`);
    }
  }
}
