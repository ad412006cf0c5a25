import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { REMOVED_NAME } from '@veersetu/domain/privacy/limits';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { newId } from '@veersetu/platform/crypto/tokens';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { QueryFilter } from 'mongoose';
import type { Model } from 'mongoose';
import { Application } from '../applications/application.schema.js';
import { Attendee, hasGiven, type Person } from '../attendees/attendee.schema.js';
import { Camp } from '../camps/camp.schema.js';
import { Camps } from '../camps/camps.js';
import { Partner } from '../partners/partner.schema.js';

const NOBODY: Person = { name: REMOVED_NAME, phone: null, email: null, bloodGroup: null };

/** A visit counts as theirs by the uid or the address. Never by a phone, which nobody has proved. */
const visitsOf = (uid: string, mark: string | null): QueryFilter<Attendee> => ({
  $or: [{ uid }, ...(mark ? [{ uid: null, marks: mark }] : [])],
});

@Controller()
export class PrivacyController {
  constructor(
    @InjectModel(Application.name) private readonly applications: Model<Application>,
    @InjectModel(Partner.name) private readonly partners: Model<Partner>,
    @InjectModel(Camp.name) private readonly campModel: Model<Camp>,
    @InjectModel(Attendee.name) private readonly attendees: Model<Attendee>,
    private readonly camps: Camps,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles('partnerExportMember')
  async export({ input }: Incoming<'partnerExportMember'>): Answer<'partnerExportMember'> {
    const { uid, email } = input;
    const applications = await this.applications
      .find({ applicant: uid }, '-fingerprint -decidedBy')
      .lean();
    const visits = await this.attendees
      .find(visitsOf(uid, this.signer.fingerprint(email)), '-marks -confirmedBy')
      .lean();
    return {
      applications: applications.map((it) => ({
        ...it,
        particulars: this.keyring.open(it.particulars),
      })),
      organizations: await this.partners.find({ owner: uid }).lean(),
      campsOrganized: await this.campModel.find({ organizer: uid }, '-volunteers').lean(),
      campsVolunteered: await this.campModel
        .find({ 'volunteers.uid': uid }, 'day address city')
        .lean(),
      campVisits: visits.map((it) => ({ ...it, person: this.keyring.open(it.person) })),
    };
  }

  @OnEvent('account.erased')
  async erase({ data: { uid, mark } }: Event<'account.erased'>): Promise<void> {
    for (const { _id, campId } of await this.attendees.find(visitsOf(uid, mark)).lean()) {
      await this.camps.change(campId, () => this.eraseVisit(_id));
    }
    await this.campModel.updateMany({ 'volunteers.uid': uid }, { $pull: { volunteers: { uid } } });
    // First, so that no approval can make a camp or a partner behind the steps that follow.
    await this.applications.deleteMany({ applicant: uid });
    for (const campId of await this.campModel.distinct('_id', { organizer: uid })) {
      await this.camps.change(campId, (camp) => this.abandonCamp(camp));
    }
    for (const partnerId of await this.partners.distinct('_id', { owner: uid })) {
      await this.transactions.run(() => this.abandonPartner(partnerId));
    }
  }

  /** A donation stays in the camp's count. */
  private async eraseVisit(vid: string): Promise<void> {
    const visit = await this.attendees.findById(vid);
    if (!visit || !hasGiven(visit)) {
      await visit?.deleteOne();
      return;
    }
    await visit.updateOne({ uid: null, marks: [], person: this.keyring.seal(NOBODY) });
    await this.outbox.add('camp.donor-erased', vid, { vid });
  }

  /** Nobody should travel to a camp that has no organizer. */
  private async abandonCamp(camp: Camp): Promise<void> {
    const { _id: campId, partnerId, host } = camp;
    const callsOff =
      !camp.cancelled &&
      camp.day >= this.clock.today() &&
      !(await this.attendees.exists({ campId, status: 'donated' }));
    await this.campModel.updateOne(
      { _id: campId },
      {
        organizer: newId(),
        host: partnerId ? host : REMOVED_NAME,
        cancelled: camp.cancelled || callsOff,
      },
    );
    if (!callsOff) return;
    const involved = (await this.camps.involvedIn(camp)).filter((uid) => uid !== camp.organizer);
    await this.outbox.add('camp.cancelled', campId, { campId, involved });
  }

  /** The organization's name stays, as certificates carry it. Nobody is left to answer for it. */
  private async abandonPartner(partnerId: string): Promise<void> {
    await this.partners.updateOne(
      { _id: partnerId },
      { owner: newId(), active: false, $inc: { version: 1 } },
    );
    await this.outbox.add('partner.changed', partnerId, { partnerId });
    await this.outbox.add('partner.abandoned', partnerId, { partnerId });
  }
}
