import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { callRoutes } from './build/call-routes.ts';
import { catalogues, cataloguesFolder } from './build/catalogues.ts';
import { compileHint } from './build/compile-hint.ts';
import { firstPaint } from './build/first-paint.ts';
import { precompress } from './build/precompress.ts';

const SOURCE = '@veersetu/source';
const GATEWAY = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const CATALOGUES = cataloguesFolder();

/** Parts that most screens use. The form library is apart, because login and accept do without. */
const KIT =
  /src\/(ui\/(badge|facts|group-drop|section)|forms\/(field|field-frame|choices|text-input|use-plain-field)|i18n\/format|app\/use-param|popups\/use-popup)\.tsx?$/;
/** Small parts that the accept page shares with the donor's and the requester's pages. */
const NEED =
  /(features\/(need\/need-summary|pledge\/closed|prescreen\/rules)|forms\/when|domain\/src\/(eligibility\/\w+|blood\/components))\.tsx?$/;
const FORM = /src\/forms\/(form|text-field|submit-button)\.tsx$/;

export default defineConfig({
  plugins: [
    react(),
    callRoutes(SOURCE),
    catalogues(CATALOGUES),
    firstPaint(CATALOGUES),
    compileHint(),
    precompress(),
  ],
  json: { namedExports: false },
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  server: { proxy: { '^/(v\\d|api)/': GATEWAY } },
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        // A service worker is known by its address, and reaches no higher than its own folder.
        entryFileNames: ({ name }) =>
          name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js',
      },
    },
  },
  build: {
    // The Content-Security-Policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          // On a slow network a dozen tiny files cost more than the bytes that they would save.
          groups: [
            { name: 'core', tags: ['$initial'], priority: 3 },
            { name: 'kit', test: KIT, priority: 2 },
            { name: 'need', test: NEED, priority: 1 },
            { name: 'form', test: FORM, priority: 1 },
          ],
        },
      },
    },
  },
});
