/** Which addresses the room may call. Admins and members supply them, and need not run its network. */

import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';

export type AddressRefusal = 'private-address' | 'not-https';

/** Says why the room may not call this IP address by this protocol, or null if it may. */
export type AddressRule = (address: string, protocol: string) => AddressRefusal | null;

/** Special-purpose ranges in IANA's registries that ipaddr.js takes for ordinary ones. */
const isSpecial = proxyaddr.compile(['198.18.0.0/15', '2001::/23', '3fff::/20']);
const isGlobalIPv6 = proxyaddr.compile('2000::/3');

/** `allowed` are the operator's ranges, which may be private, and may be called without TLS. */
export function createAddressRule(allowed: string[]): AddressRule {
  const isAllowed = proxyaddr.compile(allowed);
  return (address, protocol) => {
    if (isAllowed(address, 0)) return null;
    if (!isPublic(address)) return 'private-address';
    return protocol === 'https:' ? null : 'not-https';
  };
}

/**
 * What can be said from the URL alone, which has already turned `0x7f.1` into `127.0.0.1`. Any
 * other name is judged by its addresses, as each connection is made.
 */
export function judgeUrl(rule: AddressRule, { hostname, protocol }: URL): AddressRefusal | null {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) !== 0) return rule(host, protocol);
  return /(^|\.)localhost\.?$/.test(host) ? rule('127.0.0.1', protocol) : null;
}

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  const range = parsed.range();
  // These carry an IPv4 address. On a network with only IPv6, every name resolves to the second.
  if (range === 'ipv4Mapped' || range === 'rfc6052') {
    return isPublic(parsed.toByteArray().slice(-4).join('.'));
  }
  if (range !== 'unicast' || isSpecial(address, 0)) return false;
  return parsed.kind() === 'ipv4' || isGlobalIPv6(address, 0);
}
