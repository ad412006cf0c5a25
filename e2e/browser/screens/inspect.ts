import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { DESKTOP, PHONE } from '@veersetu/testing/browser';
import { TIMINGS } from '@veersetu/web/app/timings';
import type axeCore from 'axe-core';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Stops the pop-ups' and redirects' clocks, so that a screen stays to be looked at. */
export async function holdStill(page: Page) {
  const { popup, errorPopup, forcedLogout, closedRedirect, certificateOverlay } = TIMINGS;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(
    (held: number[]) => {
      const real = window.setTimeout;
      window.setTimeout = ((run: any, ms: number, ...rest: any[]) =>
        held.includes(ms) ? 0 : real(run, ms, ...rest)) as any;
    },
    [popup, errorPopup, forcedLogout, closedRedirect, certificateOverlay],
  );
}

/** Gives a function that waits until the page has nothing more to load. */
export function watchLoading(page: Page) {
  const pending = new Set<unknown>();
  page.on('request', (request) => {
    // What a page was still fetching when it was left is not always reported as ended.
    if (request.isNavigationRequest() && !request.frame().parentFrame()) pending.clear();
    // A live page's stream never ends.
    if (request.resourceType() !== 'eventsource') pending.add(request);
  });
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  return async () => {
    await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toHaveCount(1);
    await expect
      .poll(async () => (await page.locator('.loading').count()) + pending.size, {
        intervals: [25],
      })
      .toBe(0);
    await page.evaluate(() => document.fonts.ready);
  };
}

/** Forced, because a dialog may lie over the menu. */
export async function switchLanguage(page: Page, to: string) {
  await page.locator('.language-switch').selectOption(to, { force: true });
  await expect(page.locator('html')).toHaveAttribute('lang', to);
}

/** axe is large, so it goes into a page once, however many views of it are checked. */
async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (runOnly) => {
    const axe: typeof axeCore = (window as any).axe;
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_22_AA);
}

/** With SCREENSHOTS naming a folder, each view is saved there. */
export async function inspect(
  page: Page,
  name: string,
  { axe, sizes = [DESKTOP, PHONE] }: { axe: boolean; sizes?: (typeof PHONE)[] },
) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    const view = `${name} ${size.width}`;
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${view.replace(/\W+/g, '-')}.png`);
      await page.screenshot({ path, fullPage: !(await page.getByRole('dialog').count()) });
    }
    const tooWide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('dialog')].map(
        (it) => it.scrollWidth - it.clientWidth,
      ),
    );
    expect.soft(Math.max(...tooWide), `Sideways scroll in ${view}`).toBe(0);
    if (!axe) continue;

    const found = await violations(page);
    expect.soft(found, `Accessibility of ${view}`).toEqual([]);
  }
}
