import { runApp } from '@veersetu/platform/boot/run-app';
import { gatewayApp } from './app.js';

await runApp(gatewayApp);
