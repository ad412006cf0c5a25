import { readFileSync } from 'node:fs';
import './tools/run-from-source.js';

const swc = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

const shared = {
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/\\.(local|nx|data)'],
  transform: { '\\.tsx?$': ['@swc/jest', { ...swc, $schema: undefined, swcrc: false }] },
  testEnvironmentOptions: { customExportConditions: ['@veersetu/source', 'node'] },
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  // Jest never frees the ES modules of a finished file, so a worker that has grown is replaced.
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: [
        '<rootDir>/{libs/domain,libs/contracts,apps/web}/src/**/*.spec.ts',
        '<rootDir>/tools/pincodes/*.spec.ts',
      ],
    },
    {
      displayName: 'service',
      modulePathIgnorePatterns: shared.modulePathIgnorePatterns,
      runner: 'jest-light-runner/child-process',
      setupFiles: ['<rootDir>/tools/checks/jest-setup.js'],
      globalSetup: '<rootDir>/libs/testing/src/global-setup.ts',
      globalTeardown: '<rootDir>/libs/testing/src/global-teardown.ts',
      testMatch: [
        '<rootDir>/{libs/{directories,platform,supervisor},services/*,gateway,apps/cli}/src/**/*.spec.ts',
        '<rootDir>/e2e/{api,releases}/**/*.spec.ts',
      ],
    },
    { ...shared, displayName: 'operator', testMatch: ['<rootDir>/e2e/operator/**/*.spec.ts'] },
  ],
};
