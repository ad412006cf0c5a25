import { join } from 'node:path';
import { type Env, findProgram, isExecutable, LOCAL_DIR } from './find-program.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  join(LOCAL_DIR, 'chromium/chrome'),
];

/** A CHROME_PATH that names no program finds nothing: the operator asked for that browser. */
export function findChromium(env: Env): string | undefined {
  if (env.CHROME_PATH) return isExecutable(env.CHROME_PATH) ? env.CHROME_PATH : undefined;
  const searched = { PATH: env.PATH ?? process.env.PATH };
  return (
    NAMES.map((name) => findProgram(name, searched)).find(Boolean) ??
    USUAL_PLACES.find(isExecutable)
  );
}
