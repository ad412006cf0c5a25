/** The one thing that the app keeps for use offline: a page with the member's own pledge. */
const CACHE = 'pledge';
const KEY = '/pledge-offline';

/** A page that is not served securely has no caches, and no service worker to read them. */
export const canKeepPage = (): boolean => 'caches' in globalThis;

export async function keepPage(html: string, rid: string, until: Date): Promise<void> {
  const headers = { 'content-type': 'text/html; charset=utf-8', expires: until.toUTCString(), rid };
  await (await caches.open(CACHE)).put(KEY, new Response(html, { headers }));
}

/** Nothing once its time is up, since the pledge has lapsed by then. */
export async function keptPage(): Promise<Response | undefined> {
  const page = await caches.match(KEY, { cacheName: CACHE });
  if (!page || new Date(page.headers.get('expires') ?? 0) > new Date()) return page;
  await dropPage();
  return undefined;
}

/** With a `rid`, only if the page is about that request. */
export async function dropPage(rid?: string): Promise<void> {
  if (!canKeepPage()) return;
  if (!rid || (await keptPage())?.headers.get('rid') === rid) await caches.delete(CACHE);
}
