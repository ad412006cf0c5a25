import { runApp } from '@veersetu/platform/boot/run-app';
import { partnerApp } from './app.js';

await runApp(partnerApp);
