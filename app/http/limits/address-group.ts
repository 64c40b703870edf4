import ipaddr from 'ipaddr.js';

/** What limits count as one address. An IPv6 household has a whole /64 to choose from. */
export function addressGroup(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed
    ? `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`
    : parsed.toString();
}
