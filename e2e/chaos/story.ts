import { after, HOUR } from '@veersetu/domain/time/durations';
import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { requestForm, type Member } from '@veersetu/testing/members';
import { byMailAndPush, bySms, byWhatsApp, type Donor } from './donors.js';
import type { People } from './people.js';

/** One more than a request for one unit has room for. They all say yes at once. */
const DONORS = [byMailAndPush, bySms, byWhatsApp];
const ROOM = 2;
/** Near enough for phones to ring at night too. */
const NEEDED_IN = 5 * HOUR;

/** A family's form, under a key that makes its repeats one request. */
export function formIn({ town, hospital, ledger }: People) {
  const neededBy = after(new Date(), NEEDED_IN).toISOString();
  const form = requestForm({
    pinCode: town.pincode,
    cityName: town.city,
    hospitalName: hospital,
    neededBy,
    idempotencyKey: 'first',
  });
  ledger.secrets.add(String(form.patientName)).add(String(form.phoneNumber));
  return form;
}

/** People sign up, one asks for blood, the others are alerted and accept, and one gives. */
export class Story {
  /** The id that the gateway gave the request's call, if its first answer arrived. */
  traceId?: string | null;

  constructor(private readonly people: People) {}

  async play() {
    const { people } = this;
    const [requester, donors] = await Promise.all([
      people.joinByMail(),
      Promise.all(DONORS.map((join) => join(people))),
    ]);
    const rid = await this.request(requester);
    const yeses = await Promise.all(donors.map((donor) => donor.alerted(rid)));
    await people.pause();
    const accepted = await Promise.all(yeses.map((sayYes) => sayYes()));
    for (const { member } of donors.filter((_, n) => accepted[n])) {
      people.ledger.promise('pledge', async () =>
        (await this.read(requester, rid)).pledges.some(({ name }) => name === member.person.name),
      );
    }
    const { pledges } = await this.read(requester, rid);
    if (pledges.length !== ROOM || accepted.filter(Boolean).length !== ROOM) {
      people.ledger.broken.push(`${rid} has ${pledges.length} pledges, and room for ${ROOM}`);
    }
    const donor = donors.find(({ member }) => member.person.name === pledges[0]!.name)!;
    await this.confirm(requester, rid, pledges[0]!.id, donor);
  }

  private async request(requester: Member) {
    const { ledger } = this.people;
    await this.people.pause();
    const reply = await ledger.ask(
      requester,
      'requestBlood',
      formIn(this.people),
      await jpegFile(),
    );
    const { rid } = expectCode(reply.body, 'SUBMITTED');
    if (!reply.repeated) this.traceId = reply.headers.get('x-request-id');
    ledger.promise('request', async () => (await this.read(requester, rid)).rid === rid);
    return rid;
  }

  private async confirm(requester: Member, rid: string, id: string, donor: Donor) {
    const { ledger, cluster } = this.people;
    await this.people.pause();
    const { vid } = (await ledger.ask(requester, 'confirmDonation', { rid, id })).body;
    ledger.promise('donation', async () => {
      const { bytes } = await ledger.ask(donor.member, 'downloadCertificate', { vid });
      const recorded = await cluster
        .collection('request', 'donations')
        .countDocuments({ subject: rid });
      return bytes.toString('latin1').startsWith('%PDF') && recorded === 1;
    });
    await donor.certified(vid);
  }

  private async read(requester: Member, rid: string) {
    return (await this.people.ledger.ask(requester, 'getRequest', { rid })).body;
  }
}
