import { readFileSync } from 'node:fs';
import './tools/run-from-source.js';

const swc = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

const modulePathIgnorePatterns = ['<rootDir>/\\.(local|nx|data)'];
const withoutSandbox = {
  modulePathIgnorePatterns,
  runner: 'jest-light-runner/child-process',
  setupFiles: ['<rootDir>/tools/checks/jest-setup.js'],
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    {
      ...withoutSandbox,
      displayName: 'unit',
      testMatch: ['<rootDir>/**/*.spec.ts'],
      testPathIgnorePatterns: [
        '\\.integration\\.spec\\.ts$',
        '<rootDir>/e2e/(api|browser|operator)/',
      ],
    },
    {
      ...withoutSandbox,
      displayName: 'service',
      globalSetup: '<rootDir>/libs/testing/src/global-setup.ts',
      globalTeardown: '<rootDir>/libs/testing/src/global-teardown.ts',
      testMatch: ['<rootDir>/**/*.integration.spec.ts', '<rootDir>/e2e/api/**/*.spec.ts'],
    },
    {
      displayName: 'operator',
      modulePathIgnorePatterns,
      extensionsToTreatAsEsm: ['.ts', '.tsx'],
      moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
      transform: { '\\.tsx?$': ['@swc/jest', { ...swc, $schema: undefined, swcrc: false }] },
      testEnvironmentOptions: { customExportConditions: ['@veersetu/source', 'node'] },
      testMatch: ['<rootDir>/e2e/operator/**/*.spec.ts'],
    },
  ],
};
