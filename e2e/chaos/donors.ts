import type { CaughtText } from '@veersetu/supervisor/text-catcher/caught-text';
import { expectCode } from '@veersetu/testing/client';
import type { Member } from '@veersetu/testing/members';
import { linkIn } from '@veersetu/testing/text-reader';
import { startPushBrowser } from '../api/support/push-browser.js';
import { eventually } from './patience.js';
import type { People } from './people.js';

/** A donor on one channel. */
export interface Donor {
  member: Member;
  /** Waits for the alert, and answers the way to say yes to it, which tells whether there was room. */
  alerted(rid: string): Promise<() => Promise<boolean>>;
  /** Waits for the news of a certificate. */
  certified(vid: string): Promise<unknown>;
}

async function accept({ ledger }: People, member: Member, input: { rid: string; token?: string }) {
  const { body, repeated } = await ledger.ask(member, 'accept', input);
  if (body.code === 'REQUEST_FULL') return false;
  if (!(repeated && body.code === 'ALREADY_PLEDGED')) expectCode(body, 'OPEN');
  return true;
}

function textTo({ cluster }: People, { person }: Member, is: (text: CaughtText) => boolean) {
  return eventually(`a text to ${person.phone} for which ${is}`, async () =>
    (await cluster.texts.to(person.phone)).find(is),
  );
}

/** Whichever channel brought it, since one falls back on another. */
const certifiedByText = (people: People, member: Member) => (vid: string) =>
  textTo(people, member, ({ text }) => text.includes(vid));

export async function byMailAndPush(people: People): Promise<Donor> {
  const { ledger, cluster } = people;
  const member = await people.joinByMail();
  const browser = await startPushBrowser();
  await ledger.ask(member, 'addPushDevice', browser.subscription);
  await people.becomeDonor(member);
  return {
    member,
    async alerted(rid) {
      await people.mailTo(member, `/ATD/${rid}`);
      ledger.promise('push', async () => JSON.stringify(browser.messages()).includes(rid));
      return () => accept(people, member, { rid });
    },
    async certified(vid) {
      await people.mailTo(member, `/DCC/${vid}`);
      ledger.promise('certificate mail', async () => {
        const mails = await cluster.mail.to(member.email, '/DCC/');
        return new Set(mails.map(({ headers }) => headers['message-id'])).size === 1;
      });
    },
  };
}

export async function bySms(people: People): Promise<Donor> {
  const member = await people.becomeDonor(await people.joinByPhone());
  return {
    member,
    async alerted(rid) {
      const alert = await textTo(
        people,
        member,
        ({ text }) => text.includes('/ATD?') && text.includes(people.hospital),
      );
      const token = new URL(linkIn(alert)).searchParams.get('t')!;
      people.ledger.secrets.add(token);
      return () => accept(people, member, { rid, token });
    },
    certified: certifiedByText(people, member),
  };
}

export async function byWhatsApp(people: People): Promise<Donor> {
  const { ledger, cluster } = people;
  const member = await people.joinByPhone();
  await ledger.ask(member, 'updateChannels', { whatsapp: true, sms: false });
  await people.becomeDonor(member);

  const question = (is: (text: CaughtText) => boolean) =>
    textTo(people, member, (it) => it.buttons.length > 0 && is(it));
  // Meta sends a webhook again until it is taken.
  const tapFirstButton = (question: CaughtText) =>
    eventually('a tap to be taken', () => cluster.texts.tap(question, 0).then(() => true));
  return {
    member,
    async alerted() {
      await tapFirstButton(await question(({ text }) => text.includes(people.hospital)));
      const health = await question(({ template }) => !template);
      await tapFirstButton(health);
      // The answer to this one is the yes.
      const arrival = await question(({ template, text }) => !template && text !== health.text);
      return async () => {
        await tapFirstButton(arrival);
        const { pledge } = (await ledger.ask(member, 'getDonorStatus')).body;
        if (pledge) await textTo(people, member, ({ text }) => text.includes('Directions'));
        return pledge !== null;
      };
    },
    certified: certifiedByText(people, member),
  };
}
