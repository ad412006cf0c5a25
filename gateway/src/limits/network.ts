import ipaddr from 'ipaddr.js';

/** One subscriber is given a whole /64, and can call from any address in it. */
const SUBSCRIBER_GROUPS = 4;
/** Some proxies add the caller's port, which changes with every connection. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** What counts as one caller's IP address. Everything unreadable counts as the same one. */
export function networkOf(address = ''): string {
  const bare = address.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(bare)) return 'unreadable';
  const parsed = ipaddr.process(bare);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  const groups = parsed.parts.slice(0, SUBSCRIBER_GROUPS).map((group) => group.toString(16));
  return `${groups.join(':')}::/64`;
}
