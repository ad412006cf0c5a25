#!/usr/bin/env node
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { program } from './program.js';

// React, which writes the mails, is several times slower without this.
process.env.NODE_ENV ??= 'production';

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
}
// A connection that failed to close must not keep the command alive.
process.stdout.write('', () => process.exit());
