/** Registers a service worker, and resolves once it is running. */
export async function startWorker(url: string, scope?: string): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(url, { scope });
  while (!registration.active) {
    const starting = registration.installing ?? registration.waiting;
    if (!starting) throw new Error('The service worker did not start');
    await new Promise((changed) =>
      starting.addEventListener('statechange', changed, { once: true }),
    );
  }
  return registration;
}
