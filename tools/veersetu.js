#!/usr/bin/env node
// The package's `veersetu` command.
process.argv.splice(2, 0, 'veersetu');
await import('./entry.js');
