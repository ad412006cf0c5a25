import { runApp } from '@veersetu/platform/boot/run-app';
import { authApp } from './app.js';

await runApp(authApp);
