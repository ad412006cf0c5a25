import { runApp } from '@veersetu/platform/boot/run-app';
import { requestApp } from './app.js';

await runApp(requestApp);
