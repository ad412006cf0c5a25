import type { BrowserContextOptions, Page } from '@playwright/test';
import type { Member } from './members.js';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** The most JavaScript, as gzip, that the login page, a shared need or the accept page may load. */
export const SCRIPT_BUDGET_BYTES = 150_000;

/** What the app keeps in localStorage while this member is signed in. */
export const sessionItems = ({
  uid,
  credential = '',
}: Member): { name: string; value: string }[] => [
  { name: 'uid', value: uid },
  { name: uid, value: credential },
];

/** Starts a browser with this member signed in. */
export function signedInAs(member: Member): BrowserContextOptions['storageState'] {
  return { cookies: [], origins: [{ origin: member.url, localStorage: sessionItems(member) }] };
}

/** The bytes of the page's scripts, or of its catalogues, as the gateway sends them in this encoding. */
export async function bytesOf(
  page: Page,
  kind: 'scripts' | 'texts',
  encoding: 'gzip' | 'br',
): Promise<number> {
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const pattern = kind === 'scripts' ? /\.m?js$/ : /\/texts-.*\.json$/;
  let bytes = 0;
  for (const url of new Set(loaded.filter((name) => pattern.test(name)))) {
    const reply = await page.request.head(url, { headers: { 'accept-encoding': encoding } });
    bytes += Number(reply.headers()['content-length']);
  }
  return bytes;
}
