/** The browser's side of a push subscription. */

import type { FormRefusal } from '../../http/forms/refusal';
import { startWorker } from '../../ui/start-worker';
import workerUrl from './push.worker?worker&url';

const ROUTE = '/account/push';
/** Its own, so that it and the worker for turn alerts do not replace each other. */
const SCOPE = '/assets/push/';

/** What stands in the way of push on this device. */
export type Obstacle = 'needs-https' | 'needs-home-screen' | 'unsupported' | 'blocked';

export interface PushStatus {
  publicKey: string;
  /** The room has a subscription for this session. */
  here: boolean;
}

export function findObstacle(): Obstacle | null {
  if (!window.isSecureContext) return 'needs-https';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    // Only an iPhone or iPad has this, and Safari there offers push only to a home-screen app.
    const isInTab = (navigator as { standalone?: boolean }).standalone === false;
    return isInTab && navigator.maxTouchPoints > 0 ? 'needs-home-screen' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'blocked' : null;
}

export async function isSubscribed(): Promise<boolean> {
  if (Notification.permission !== 'granted' || !(await findSubscription())) return false;
  return (await readStatus()).here;
}

/** Call it from a tap. Resolves to false if the member does not allow it, and rejects with a sentence. */
export async function subscribe(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  const { publicKey } = await readStatus();
  const { endpoint = '', keys } = await subscribeAfresh(publicKey).catch(() => {
    throw new Error('This browser could not reach its push service. Check its settings.');
  });
  await post({ intent: 'on', endpoint, ...keys });
  return true;
}

export async function unsubscribe(): Promise<void> {
  await post({ intent: 'off' });
  await (await findSubscription())?.unsubscribe();
}

async function findSubscription(): Promise<PushSubscription | null> {
  const found = await navigator.serviceWorker.getRegistration(SCOPE);
  return found?.scope.endsWith(SCOPE) ? found.pushManager.getSubscription() : null;
}

/** An old one may be dead, or for the key that the room had before its secret changed. */
async function subscribeAfresh(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  await (await findSubscription())?.unsubscribe();
  const { pushManager } = await startWorker(workerUrl, SCOPE);
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

async function readStatus(): Promise<PushStatus> {
  return (await (await ask({})).json()) as PushStatus;
}

async function post(fields: Record<string, string>): Promise<void> {
  await ask({ method: 'POST', body: new URLSearchParams(fields) });
}

async function ask(init: RequestInit): Promise<Response> {
  const answer = await fetch(ROUTE, init).catch(() => null);
  if (answer?.redirected) throw new Error('You are signed out. Sign in, and try again.');
  if (answer?.ok) return answer;
  const refusal = (await answer?.json().catch(() => null)) as Partial<FormRefusal> | null;
  throw new Error(refusal?.message ?? 'The room did not answer. Try again.');
}
