import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@veersetu/contracts/call';
import { MINUTE } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { StartupError, type Env } from '@veersetu/platform/settings/settings-from';
import type { TextCatcher } from '@veersetu/supervisor/text-catcher/text-catcher';
import type { LocalTexts } from '../system/local-texts.js';
import { DEMO_LOGINS, DEMO_PASSWORD } from './members.js';

const POLL_MS = 100;
const { email, phone } = DEMO_LOGINS.donor;

async function caughtCode(catcher: TextCatcher): Promise<string> {
  for (let waited = 0; waited < MINUTE; waited += POLL_MS) {
    const code = catcher.texts.findLast((it) => it.phone === phone)?.text.match(/\d{6}/)?.[0];
    if (code) return code;
    await sleep(POLL_MS);
  }
  throw new StartupError("The demo donor's code did not reach the catcher. Start the demo again.");
}

/**
 * The demo's donor proves their number and turns WhatsApp on, as any member would. The number may be
 * someone's, so with a real provider both channels are turned off.
 */
export async function setUpDonorsPhone(
  env: Env,
  { catcher, catchesAll }: LocalTexts,
): Promise<void> {
  const serviceClient = ServiceClient.from(env);
  try {
    const [account] = await serviceClient.call('findAccountsByEmail', { emails: [email] });
    if (!account) return;
    const actor: Actor = { uid: account.uid, role: 'USER', credentialId: 'demo' };
    const { phoneProved } = await serviceClient.call('getChannels', {}, actor);
    if (catcher && catchesAll && !phoneProved) {
      await serviceClient.call('requestSignInCode', { phone });
      const contactCode = await caughtCode(catcher);
      await serviceClient.call(
        'provePhone',
        { phone, contactCode, userPass: DEMO_PASSWORD },
        actor,
      );
    }
    await serviceClient.call(
      'updateChannels',
      { mail: true, sms: catchesAll, whatsapp: catchesAll },
      actor,
    );
  } catch (error) {
    // Whoever tried the demo may have changed the donor's password, or given the number to another.
    if (!(error instanceof Problem) || error.code === 'UNAVAILABLE') throw error;
    console.error(`The demo's donor gets no SMS or WhatsApp: ${error.message}`);
  } finally {
    await serviceClient.close();
  }
}
