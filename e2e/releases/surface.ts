import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from '@veersetu/cli/program';
import { eventTypes } from '@veersetu/contracts/events';
import type { Command } from 'commander';
import { z } from 'zod';
import { ROOT } from './cli.js';

/** The CLI reads these before any settings class exists. */
const READ_DIRECTLY = ['DATA_DIR', 'CHROME_PATH'];

const schemaOf = (schema: z.ZodType) =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

function commandsUnder(parent: Command, words: string[] = []): [string, object][] {
  return parent.commands.flatMap((command) => {
    const path = [...words, command.name()];
    const flags = command.options.map(({ long, required, mandatory }) => [
      long,
      { takesValue: required, required: mandatory },
    ]);
    const usage = {
      arguments: command.registeredArguments.map((it) => ({
        name: it.name(),
        required: it.required,
      })),
      flags: Object.fromEntries(flags),
    };
    return [[path.join(' '), usage], ...commandsUnder(command, path)];
  });
}

/** Every app's settings as one object, found in the sources so that none can be forgotten. */
async function settings() {
  const sources = globSync('{apps/cli,gateway,libs/*,services/*}/src/**/*.ts', { cwd: ROOT })
    .filter((file) => !/\.spec\.ts$|^libs.testing/.test(file))
    .sort()
    .map((file) => ({ path: join(ROOT, file), text: readFileSync(join(ROOT, file), 'utf8') }));

  const shape: Record<string, z.ZodType> = {};
  for (const { path } of sources.filter(({ text }) => text.includes('extends settingsFrom('))) {
    for (const exported of Object.values<any>(await import(path))) {
      for (const [name, field] of Object.entries<z.ZodType>(exported?.schema?.shape ?? {})) {
        if (!shape[name] || !field.safeParse(undefined).success) shape[name] = field;
      }
    }
  }
  for (const name of READ_DIRECTLY) {
    const isRead = sources.some(({ text }) => text.includes(`env.${name}`));
    if (isRead) shape[name] ??= z.string().optional();
  }
  return schemaOf(z.object(shape));
}

/** What programs and operators rely on, besides the HTTP API. */
export async function currentSurface() {
  const events = [...eventTypes].map(([type, { publisher, schema }]) => [
    type,
    { publisher, data: schemaOf(schema) },
  ]);
  return {
    commands: Object.fromEntries(commandsUnder(program)),
    settings: await settings(),
    events: Object.fromEntries(events),
  };
}
