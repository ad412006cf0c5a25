import { chromium } from '@playwright/test';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { bytesOf, PHONE, SCRIPT_BUDGET_BYTES, signedInAs } from '@veersetu/testing/browser';
import { startBuiltSystem } from '@veersetu/testing/built-system';

const LOADS = 5;
const NEED_GOAL_MS = 1200;
const ACTION_GOAL_MS = 2500;
const CPU_SLOWDOWN = 4;
const HOSPITAL = 'Benchmark Hospital';

/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, 150 ms for a round trip. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/**
 * Runs in the page. The need is painted at the first contentful paint if the hospital's name was in
 * the page by then. The action is usable once a frame with it has been drawn, since React draws it
 * with its handler.
 * @param {string} action A CSS selector.
 */
const stopwatch = (action) => `
  window.times = {};
  new PerformanceObserver((list) => {
    for (const { name, startTime } of list.getEntries()) times[name] = startTime;
  }).observe({ type: 'paint' });
  new MutationObserver((_, observer) => {
    if (!times.needIn && document.body?.textContent.includes('${HOSPITAL}')) times.needIn = performance.now();
    if (!document.querySelector('${action}')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (times.action = performance.now())));
  }).observe(document, { childList: true, subtree: true });`;

/** @typedef {{ url: string, action: string, locale?: string, member?: import('@veersetu/testing/members').Member }} Visit */

/**
 * A first visit: nothing is cached.
 * @param {import('@playwright/test').Browser} browser
 * @param {Visit} visit
 */
async function load(browser, { url, action, locale, member }) {
  const storageState = member && signedInAs(member);
  const page = await browser.newPage({ viewport: PHONE, isMobile: true, locale, storageState });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(stopwatch(action));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => 'action' in Reflect.get(globalThis, 'times'));
  /** @type {Record<'needIn' | 'first-contentful-paint' | 'action', number>} */
  const times = await page.evaluate('times');
  const measured = {
    need: Math.max(times.needIn, times['first-contentful-paint']),
    action: times.action,
    gzip: await bytesOf(page, 'scripts', 'gzip'),
    brotli: await bytesOf(page, 'scripts', 'br'),
    texts: await bytesOf(page, 'texts', 'gzip'),
  };
  await page.close();
  return measured;
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** @returns {Promise<import('./main.js').Result>} */
export async function run() {
  await using stack = new AsyncDisposableStack();
  const { system, stop } = await startBuiltSystem();
  stack.defer(stop);
  const browser = stack.use(await chromium.launch({ executablePath: findChromium(process.env) }));
  const [requester, member] = [await system.members.donor(), await system.members.donor()];
  const rid = await requester.requestBlood({ hospitalName: HOSPITAL });
  const alert = (await system.mail.waitFor(member.email, `/ATD/${rid}`)).link('/ATD/');
  const yes = '.yes-no button';
  /** @type {Record<string, Visit>} */
  const visits = {
    Landing: { url: system.url, action: 'a[href="/emergency"]' },
    'Shared need': { url: `${system.url}/need/${rid}`, action: '.in-reach .button' },
    'Accept, signed in': { url: `${system.url}/ATD/${rid}`, action: yes, member },
    "Accept, by an alert's link": { url: alert, action: yes },
    'Accept, in Hindi': { url: alert, action: yes, locale: 'hi-IN' },
  };

  /** @type {Record<string, string>} */
  const figures = {};
  let met = true;
  for (const [name, visit] of Object.entries(visits)) {
    /** @type {Awaited<ReturnType<typeof load>>[]} */
    const loads = [];
    for (let count = 0; count < LOADS; count++) loads.push(await load(browser, visit));
    /** @param {keyof Awaited<ReturnType<typeof load>>} figure */
    const typical = (figure) => median(loads.map((it) => it[figure]));
    const [need, action, gzip] = [typical('need'), typical('action'), typical('gzip')];
    const hasNeed = visit.url !== system.url;
    if (hasNeed) figures[`${name}: need painted`] = `${Math.round(need)} ms`;
    figures[`${name}: main action usable`] = `${Math.round(action)} ms`;
    figures[`${name}: weight`] =
      `scripts ${kilobytes(gzip)} as gzip, ${kilobytes(typical('brotli'))} as Brotli; texts ${kilobytes(typical('texts'))} as gzip`;
    met &&= gzip <= SCRIPT_BUDGET_BYTES && action <= ACTION_GOAL_MS;
    met &&= !hasNeed || need <= NEED_GOAL_MS;
  }
  const goal = `the need painted within ${NEED_GOAL_MS} ms and the main action usable within ${ACTION_GOAL_MS} ms (medians of ${LOADS}, on slow 4G with a ${CPU_SLOWDOWN}x slower CPU), with at most ${SCRIPT_BUDGET_BYTES / 1000} KB of script as gzip`;
  return { figures, goal, met };
}
