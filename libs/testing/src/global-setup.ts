import { startTestStores } from './stores.js';

declare global {
  var testStores: Awaited<ReturnType<typeof startTestStores>> | undefined;
}

export default async function globalSetup(): Promise<void> {
  globalThis.testStores = await startTestStores();
}
