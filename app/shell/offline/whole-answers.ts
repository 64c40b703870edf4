/**
 * Has `fetch` read a page's data to its end before Remix gets it. A navigation aborts the one
 * before, and Remix reports that as an error if it was part of the way through an answer.
 * No loader streams, so nothing shows later for it.
 */
export function readPageDataWhole(): void {
  const plainFetch = window.fetch.bind(window);
  window.fetch = async (input, init) => {
    const response = await plainFetch(input, init);
    const isPageData = input instanceof URL && input.pathname.endsWith('.data');
    if (!isPageData) return response;
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, response);
  };
}
