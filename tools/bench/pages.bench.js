import { chromium } from '@playwright/test';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { PHONE, SCRIPT_BUDGET_BYTES, scriptBytes, signedInAs } from '@veersetu/testing/browser';
import { startBuiltSystem } from '@veersetu/testing/built-system';

const LOADS = 5;
const PAINT_GOAL_MS = 2500;
const CPU_SLOWDOWN = 4;

/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, 150 ms for a round trip. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page: the time of its largest contentful paint. */
const LARGEST_PAINT = `new Promise((resolve) =>
  new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
    .observe({ type: 'largest-contentful-paint', buffered: true }))`;

/** @typedef {{ url: string, button: string, member?: import('@veersetu/testing/members').Member }} Visit */

/**
 * A first visit: nothing is cached.
 * @param {import('@playwright/test').Browser} browser
 * @param {Visit} visit
 */
async function load(browser, { url, button, member }) {
  const storageState = member && signedInAs(member);
  const page = await browser.newPage({ viewport: PHONE, isMobile: true, storageState });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: button, exact: true }).waitFor();
  const measured = {
    bytes: await scriptBytes(page),
    paint: Number(await page.evaluate(LARGEST_PAINT)),
  };
  await page.close();
  return measured;
}

/** @returns {Promise<import('./main.js').Result>} */
export async function run() {
  await using stack = new AsyncDisposableStack();
  const { system, stop } = await startBuiltSystem();
  stack.defer(stop);
  const browser = stack.use(await chromium.launch({ executablePath: findChromium(process.env) }));
  const rid = await (await system.members.donor()).requestBlood();
  const visits = {
    Login: { url: system.url, button: 'Login' },
    Accept: {
      url: `${system.url}/ATD/${rid}`,
      button: 'YES',
      member: await system.members.donor(),
    },
  };

  /** @type {Record<string, string>} */
  const figures = {};
  let met = true;
  for (const [name, visit] of Object.entries(visits)) {
    const loads = [];
    for (let count = 0; count < LOADS; count++) loads.push(await load(browser, visit));
    const bytes = Math.max(...loads.map((it) => it.bytes));
    const paint = loads.map((it) => it.paint).sort((a, b) => a - b)[Math.floor(LOADS / 2)] ?? NaN;
    figures[`${name}: compressed JavaScript`] = `${(bytes / 1000).toFixed(1)} KB`;
    figures[`${name}: largest paint (median of ${LOADS})`] = `${Math.round(paint)} ms`;
    met &&= bytes <= SCRIPT_BUDGET_BYTES && paint <= PAINT_GOAL_MS;
  }
  const goal = `at most ${SCRIPT_BUDGET_BYTES / 1000} KB, painted within ${PAINT_GOAL_MS} ms on slow 4G with a ${CPU_SLOWDOWN}x slower CPU`;
  return { figures, goal, met };
}
