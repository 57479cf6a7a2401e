/** Calls to the host. */

export class Refusal extends Error {
  /** @param {number} status Zero if the host could not be reached. @param {string} cause */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/** @param {string} token @param {string} path @param {object} [body] @returns {Promise<Response>} */
export async function request(token, path, body) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  // A connection that the wifi dropped may never answer.
  const signal = AbortSignal.timeout(body ? 300_000 : 15_000);
  const sent = body ? { method: 'POST', body: JSON.stringify(body) } : {};
  const response = await fetch(`/api/${path}`, { headers, signal, ...sent }).catch(() => null);
  if (!response) throw new Refusal(0, 'The host cannot be reached. Nothing is lost; trying again.');
  if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
  return response;
}

/** @param {string} token @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function call(token, path, body) {
  return (await request(token, path, body)).json();
}
