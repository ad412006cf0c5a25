import type { PublicCallName } from '@veersetu/contracts/calls';
import { expectCode, type Response } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import type { Member } from '@veersetu/testing/members';
import type { People } from './people.js';
import { formIn } from './story.js';

async function timed<N extends PublicCallName>(sending: Promise<Response<N>>) {
  const began = Date.now();
  return { ...(await sending), ms: Date.now() - began };
}

/** A submit and a yes, each sent once while a part is stalled, and held to their answers afterwards. */
export class Emergency {
  private constructor(
    private readonly people: People,
    private readonly family: Member,
    private readonly donor: Member,
    private readonly open: { requester: Member; rid: string },
  ) {}

  static async prepare(people: People) {
    const [family, requester, donor] = await Promise.all([
      people.joinByMail(),
      people.joinByMail(),
      people.joinByMail().then((member) => people.becomeDonor(member)),
    ]);
    const { body } = await people.ledger.ask(
      requester,
      'requestBlood',
      formIn(people),
      await jpegFile(),
    );
    return new Emergency(people, family, donor, {
      requester,
      rid: expectCode(body, 'SUBMITTED').rid,
    });
  }

  /** Answers what they were told, and the check to make once the system has recovered. */
  async happen() {
    const { family, donor, people } = this;
    const { requester, rid } = this.open;
    const { ledger } = people;
    const [form, file] = [formIn(people), await jpegFile()];
    const [submit, yes] = await Promise.all([
      timed(family.send('requestBlood', form, file)),
      timed(donor.send('accept', { rid })),
    ]);

    const requests = async () => (await ledger.ask(family, 'listRequests')).body.items;
    const pledges = async () => (await ledger.ask(requester, 'getRequest', { rid })).body.pledges;
    async function check() {
      for (const [what, { status, body }, stored, repeat] of [
        ['submit', submit, requests, () => ledger.ask(family, 'requestBlood', form, file)],
        ['yes', yes, pledges, () => ledger.ask(donor, 'accept', { rid })],
      ] as const) {
        const isTrue =
          body.notYetKnown?.safeToRepeat ?? (await stored()).length === (status === 200 ? 1 : 0);
        if (!isTrue) ledger.broken.push(`A ${what} was wrongly told ${JSON.stringify(body)}`);
        const { code } = (await repeat()).body;
        if (!/^(SUBMITTED|OPEN|ALREADY_PLEDGED)$/.test(code) || (await stored()).length !== 1)
          ledger.broken.push(`A repeated ${what} was told ${code}, and is not stored exactly once`);
      }
    }
    const told = [submit, yes].map(
      ({ body, ms }) => `${body.notYetKnown ? 'not yet known' : body.code} in ${ms} ms`,
    );
    return { told: `submit: ${told[0]}, yes: ${told[1]}`, ms: Math.max(submit.ms, yes.ms), check };
  }
}
