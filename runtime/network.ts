import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const EVERY_INTERFACE = ['0.0.0.0', '::'];

export function originOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where other machines can reach a server that listens on `host`: nowhere, if that is loopback. */
export function networkOrigins(host: string, port: number): string[] {
  if (/^(localhost|127\..*|::1)$/.test(host)) return [];
  if (!EVERY_INTERFACE.includes(host)) return [originOf(host, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => originOf(address, port));
}
