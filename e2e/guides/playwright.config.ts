import { defineConfig } from '@playwright/test';
import config from '../playwright.config';

export default defineConfig({
  ...config,
  projects: undefined,
  testDir: '.',
  testMatch: 'record.ts',
  outputDir: '../../test-results',
  globalSetup: '../browser/support/global-setup.ts',
  timeout: 300_000,
  use: { ...config.use, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5 },
});
