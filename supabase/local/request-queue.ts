export interface QueueOptions {
  answer: (request: Request) => Promise<Response>;
  /** Called when an answer is overdue, and before the next request is taken. */
  abandon: () => void;
  /** How long one request may keep the others waiting. */
  turnMs: number;
  maxWaiting: number;
}

/** Answers one request at a time, in order. */
export function createRequestQueue(options: QueueOptions): (request: Request) => Promise<Response> {
  const { answer, abandon, turnMs, maxWaiting } = options;
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function takeTurn(request: Request, signal: AbortSignal): Promise<Response> {
    waiting -= 1;
    // Work for callers who have given up would make the next ones late too.
    if (signal.aborted) return unavailable('The caller has gone');
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<null>((resolve) => (timer = setTimeout(resolve, turnMs, null)));
    const response = await Promise.race([answer(request), overdue]).finally(() =>
      clearTimeout(timer),
    );
    if (response) return response;
    abandon();
    return unavailable(`The local Auth gave up on a request after ${turnMs / 1000} s`);
  }

  return async (request) => {
    // The server starts to watch for a caller's going only once this has been read.
    const { signal } = request;
    if (waiting >= maxWaiting) return unavailable('Too many requests wait for the local Auth');
    waiting += 1;
    const response = last.then(() => takeTurn(request, signal));
    last = response.catch(() => undefined);
    return response;
  };
}

function unavailable(msg: string): Response {
  return Response.json({ msg }, { status: 503 });
}
