export interface PageRefusal {
  title: string;
  message: string;
}

/** Thrown from a loader or an action, it becomes the error page with these words. */
export function refusePage(status: number, title: string, message: string): Response {
  return Response.json({ title, message } satisfies PageRefusal, { status });
}

/** `what` is a noun such as "tournament". */
export function notFound(what = 'page'): Response {
  return refusePage(404, `No such ${what}`, 'The link may be old, or cut short.');
}

export function spentLink(): Response {
  return refusePage(
    410,
    'This link no longer works',
    'It has been used, withdrawn or has run out. Ask one of the club’s admins for a new one.',
  );
}
