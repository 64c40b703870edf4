// `vite.config.ts` adds these two to every route that does not export its own.
import {
  isRouteErrorResponse,
  type ClientActionFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from '@remix-run/react';
import { asRefusal, refusalOf, type FormRefusal } from '../../http/forms/refusal';
import { isCalledTo } from '../crowd';
import { askStorageFault } from '../use-storage-fault';

/** A connection that has died in silence would keep the button busy for minutes. */
const PATIENCE_MS = 30_000;
const HEALTH_PATIENCE_MS = 2000;

/** A post that fails comes back as a refusal, so that the page and its input stay. */
export async function clientAction(args: ClientActionFunctionArgs): Promise<unknown> {
  const sent = args.request.clone();
  const wasOnline = navigator.onLine;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('No answer')), PATIENCE_MS);
  });
  try {
    return await Promise.race([args.serverAction(), silence]);
  } catch (error) {
    const isRedirect = error instanceof Response;
    const isPageRefusal = isRouteErrorResponse(error) && error.status < 500;
    if (isRedirect || isPageRefusal || args.request.signal.aborted) throw error;
    // A room on this very machine is reached without a network, so only `fetch` itself can tell.
    const message =
      !wasOnline && error instanceof TypeError
        ? 'You are offline, so nothing was saved this time. Try again.'
        : await explainSilence();
    return { ...refusalOf(await sent.formData(), message), unanswered: true } satisfies FormRefusal;
  } finally {
    clearTimeout(timer);
  }
}

async function explainSilence(): Promise<string> {
  const fault = await askStorageFault(AbortSignal.timeout(HEALTH_PATIENCE_MS));
  return fault
    ? `The room cannot store anything. ${fault} Tell the club’s owner.`
    : 'No answer came, so this may not have been saved. It is safe to try again.';
}

/** After an unanswered post the loaders would fail too, and the error page would replace the form. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  if (isCalledTo(args.nextUrl)) return false;
  return args.defaultShouldRevalidate && !asRefusal(args.actionResult)?.unanswered;
}
