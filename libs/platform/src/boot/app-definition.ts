import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { AppName } from '@veersetu/contracts/call';
import type { EmbeddedBus } from '../events/embedded-bus.js';
import type { Env } from '../settings/settings-from.js';
import type { Clock } from '../time/clock.js';

export const APP_NAME = Symbol('APP_NAME');

/** What an app is given from outside. It reads nothing else, so several can share a process. */
export interface Runtime {
  env: Env;
  /** Needed unless KAFKA_BROKERS is set. */
  bus?: EmbeddedBus;
  clock?: Clock;
}

export interface AppDefinition {
  name: AppName;
  /** Starts the app, and gives `opened` the way to close each thing that it opens. */
  open(runtime: Runtime, opened: AsyncDisposableStack): Promise<NestFastifyApplication>;
}

export interface RunningApp {
  name: AppName;
  url: string;
  nest: NestFastifyApplication;
  close(): Promise<void>;
}
