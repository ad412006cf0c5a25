import { runApp } from '@veersetu/platform/boot/run-app';
import { certificateApp } from './app.js';

await runApp(certificateApp);
