import { runApp } from '@veersetu/platform/boot/run-app';
import { notifyApp } from './app.js';

await runApp(notifyApp);
