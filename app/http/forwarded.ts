import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';

/** Anyone can send these headers, so they count only when the configured proxy did. */
export function dropUntrustedForwarding(request: IncomingMessage, trustedProxies: string[]): void {
  const peer = request.socket.remoteAddress;
  if (peer && trustedProxies.length > 0 && proxyAddress.compile(trustedProxies)(peer, 0)) return;
  delete request.headers['x-forwarded-for'];
  delete request.headers['x-forwarded-host'];
  delete request.headers['x-forwarded-proto'];
}

/** The host and port that the browser asked for. */
export function requestedHost(request: IncomingMessage): string {
  const forwarded = request.headers['x-forwarded-host']?.toString().split(',')[0]?.trim();
  return forwarded ?? request.headers.host ?? '';
}
