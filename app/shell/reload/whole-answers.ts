/**
 * A live page often has a load under way when a click replaces it. If the answer had begun to
 * arrive, Remix logs the abort as an error. No loader streams, so each answer is read whole first,
 * and an abort then fails the request itself, which Remix expects.
 */
export function withWholeAnswers(send: typeof fetch): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    const isLoaderData = input instanceof URL && input.pathname.endsWith('.data');
    if (!isLoaderData) return response;
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, response);
  };
}
