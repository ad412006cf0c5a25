import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { callRoutes } from './build/call-routes.ts';
import { precompress } from './build/precompress.ts';

const SOURCE = '@veersetu/source';
const GATEWAY = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [react(), callRoutes(SOURCE), precompress()],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  server: { proxy: { '^/(v\\d|api)/': GATEWAY } },
  worker: { format: 'es' },
  build: {
    // The Content-Security-Policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          // On a slow network a dozen tiny files cost more than the bytes that they would save.
          groups: [
            { name: 'core', tags: ['$initial'], priority: 2 },
            { name: 'kit', test: /src\/(ui|forms)\/|lucide-react/, minShareCount: 3, priority: 1 },
          ],
        },
      },
    },
  },
});
