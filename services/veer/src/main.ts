import { runApp } from '@veersetu/platform/boot/run-app';
import { veerApp } from './app.js';

await runApp(veerApp);
