import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { isThisMachine } from '../system/public-address.js';

/** Keeps generated members, and their printed passwords, away from real data and real mail. */
export function demoSettings(env: Env): Env {
  if (env.SMTP_URL && !isThisMachine(env.SMTP_URL)) {
    throw new StartupError(
      'The demo mails made-up addresses, which a real mail server would bounce. Unset SMTP_URL.',
    );
  }
  return { ...env, NAMESPACE: `${env.NAMESPACE ?? 'veersetu'}-demo` };
}
