const LOCAL_HOST = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const HOME_NETWORK_HOST =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local|[^.]+)$/;

/** Who can open an address: this computer alone, those on the same network, or anybody. */
export function reachOf(origin: string): 'computer' | 'network' | 'anywhere' {
  const { hostname } = new URL(origin);
  if (LOCAL_HOST.test(hostname)) return 'computer';
  return HOME_NETWORK_HOST.test(hostname) && !hostname.startsWith('[') ? 'network' : 'anywhere';
}

/** What the owner typed as an origin, or a sentence on why it is none. */
export function readAddress(typed: string): { origin: string } | { problem: string } {
  const text = typed.trim();
  if (!/^https?:\/\//i.test(text))
    return { problem: 'Begin the address with http:// or https://.' };
  if (!URL.canParse(text)) return { problem: 'That is not a web address.' };
  const { origin, href } = new URL(text);
  return href === `${origin}/`
    ? { origin }
    : { problem: `The room needs an address of its own with nothing after it, such as ${origin}.` };
}
