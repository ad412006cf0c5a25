import { defineConfig } from '@playwright/test';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { PHONE } from '@veersetu/testing/browser';

/** What `npm test` drives. Every other file, and the crawl, is run by `npm run test:release`. */
const MAIN_PATHS = ['request-to-certificate', 'mobile-only', 'answering', 'page-weight'].map(
  (name) => `${name}.spec.ts`,
);

const DISABLED_FEATURES = [
  // Chromium would start renderers for its own address bar in every context, and one to spare.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI'],
  ...['WebUIReloadButton', 'PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
  // This list replaces Playwright's own, so it repeats what Playwright needs.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'ThirdPartyStoragePartitioning'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'LensOverlay', 'MediaRouter', 'OptimizationHints'],
  ...['NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
];

export default defineConfig({
  testDir: 'browser',
  projects: [
    { name: 'main', testMatch: MAIN_PATHS, outputDir: '../test-results/main' },
    { name: 'release', testIgnore: MAIN_PATHS, outputDir: '../test-results/release' },
  ],
  globalSetup: './browser/support/global-setup.ts',
  // One system serves the whole run, and it needs a core of its own.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: PHONE,
    locale: 'en-IN',
    // Not India's, so that a screen which trusts the device's zone is caught.
    timezoneId: 'America/Chicago',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Drawing in software directly is quicker than on an emulated GPU.
    launchOptions: {
      executablePath: findChromium(process.env),
      args: ['--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
});
