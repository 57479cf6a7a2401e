const largestRequest = 10 * 2 ** 20; // As in limits.hpp.

/**
 * Asks the C++ side: a POST if there is a body. A refusal is thrown with the server's own words.
 * @param {string} route @param {Record<string, string | number | boolean>} query
 * @param {Blob} [body]
 */
export async function ask(route, query, body) {
  if (body && body.size > largestRequest) {
    throw new Error(`That is too large: the canvas takes ${largestRequest / 2 ** 20} MiB at most.`);
  }
  const parameters = new URLSearchParams(
    Object.entries(query).map(([key, value]) => [key, `${value}`]),
  );
  const request = body ? { method: 'POST', body: await body.arrayBuffer() } : {};
  const response = await fetch(`api/${route}?${parameters}`, request).catch(() => {
    throw new Error(
      'The server does not answer. Start "life serve" again on this port to carry on.',
    );
  });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}
