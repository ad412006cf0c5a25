import 'reflect-metadata';
import type { AppDefinition, RunningApp, Runtime } from './app-definition.js';

/** Whether it stops or fails to start, an app closes what it opened, in the reverse order. */
export async function startApp(app: AppDefinition, runtime: Runtime): Promise<RunningApp> {
  const opened = new AsyncDisposableStack();
  try {
    const nest = await app.open(runtime, opened);
    return { name: app.name, url: await nest.getUrl(), nest, close: () => opened.disposeAsync() };
  } catch (error) {
    await opened.disposeAsync();
    throw error;
  }
}
