import { Inject } from '@nestjs/common';
import type { z } from 'zod';

export type Env = Readonly<Record<string, string | undefined>>;
export const ENV = Symbol('ENV');

/** A fault that the operator can mend. Its message says how, and needs no stack trace. */
export class StartupError extends Error {}

export interface SettingsClass<Schema extends z.ZodObject> {
  new (env: Env): Readonly<z.output<Schema>>;
  schema: Schema;
}

/** The base of an injectable class that holds validated settings. An empty variable is unset. */
export function settingsFrom<Schema extends z.ZodObject>(schema: Schema): SettingsClass<Schema> {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are the schema's
  class Validated {
    static schema = schema;

    constructor(@Inject(ENV) env: Env) {
      const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
      const { data, error } = schema.safeParse(given);
      if (error) {
        const faults = error.issues.map(({ path: [name], message }) =>
          String(name) in given ? `${String(name)}: ${message}` : `${String(name)} is not set`,
        );
        throw new StartupError(`Mend these settings:\n  ${faults.join('\n  ')}`);
      }
      Object.assign(this, data);
    }
  }
  return Validated as unknown as SettingsClass<Schema>;
}
