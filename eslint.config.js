import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { modelOwner } from './tools/lint/model-owner.js';
import { oneWayImports } from './tools/lint/one-way-imports.js';

const TESTS = ['**/*.spec.{ts,tsx}', 'e2e/**'];
const BASE = ['domain', 'contracts', 'platform'];
const LIBS = [...BASE, 'directories'];

const boundaries = (alsoAllowed) => ({
  '@nx/enforce-module-boundaries': [
    'error',
    {
      checkDynamicDependenciesExceptions: ['@veersetu/**'],
      // Service tests use the real stores of `testing`, which is built on `platform`.
      ignoredCircularDependencies: [['*', '@veersetu/testing']],
      depConstraints: Object.entries({
        domain: [],
        contracts: ['domain'],
        platform: BASE,
        directories: BASE,
        supervisor: BASE,
        testing: [...LIBS, 'supervisor', 'testing'],
        service: LIBS,
        web: ['domain', 'contracts'],
        cli: [...LIBS, 'supervisor', 'service'],
        e2e: [...LIBS, 'supervisor', 'service', 'cli', 'web'],
      }).map(([sourceTag, tags]) => ({
        sourceTag,
        onlyDependOnLibsWithTags: [...tags, ...alsoAllowed],
      })),
    },
  ],
});

export default defineConfig(
  globalIgnores(['**/dist', '.local', '.data*', '.nx', '**/test-results', '**/playwright-report']),
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: globals.node },
  },
  { files: ['apps/web/public/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    plugins: { '@nx': nx },
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      ...boundaries([]),
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Classes here also serve as injection tokens, and as the shapes of plain stored documents.
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // There are no enums here, and this rule alone takes a fifth of the run.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    files: ['libs/{domain,contracts}/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\.|@veersetu/|zod$|libphonenumber-js)',
              message: 'The rules and the contracts do no I/O, so the browser can import them.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', 'fetch', 'process'],
    },
  },
  {
    files: ['{services/*,gateway}/src/**'],
    ignores: TESTS,
    plugins: {
      features: { rules: { 'model-owner': modelOwner, 'one-way-imports': oneWayImports } },
    },
    rules: {
      'features/model-owner': 'error',
      'features/one-way-imports': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(replaceOne|findOneAndReplace)$/]',
          message: 'This erases the fields that a newer release added. Set only what changed.',
        },
      ],
    },
  },
  {
    files: ['apps/web/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    // It resolves every call of `t` against the whole catalogue, which doubles the web app's run.
    rules: { '@typescript-eslint/no-deprecated': 'off' },
  },
  {
    files: ['apps/web/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { project: './apps/web/tsconfig.json' } },
  },
  {
    files: TESTS,
    extends: [tseslint.configs.recommended],
    plugins: { '@nx': nx },
    rules: { ...boundaries(['testing']), '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    // An assertion that nobody awaits cannot fail its test.
    files: ['**/*.spec.{ts,tsx}', 'e2e/**/*.ts'],
    languageOptions: { parserOptions: { project: './tsconfig.spec.json' } },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
);
