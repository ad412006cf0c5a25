import { Controller } from '@nestjs/common';
import type { HelplineContact } from '@veersetu/contracts/calls/helpline-contacts';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import { mayBeBombay } from '@veersetu/domain/blood/bombay';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, found } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Download } from '@veersetu/platform/files/download';
import { CSV_TYPE, writeTable } from '@veersetu/platform/files/write-table';
import { Clock } from '@veersetu/platform/time/clock';
import { DonorImportsService } from '../invitations/donor-imports.service.js';
import { ContactImportsService } from './contact-imports.service.js';
import type { ContactDetails } from './contact.schema.js';
import { ContactsRepository, type OpenContact } from './contacts.repository.js';

const COLUMNS = [
  'Name',
  'Mobile',
  'Blood group',
  'Date of birth',
  'Sex',
  'Pincode',
  'City',
  'Last donation',
];

const viewOf = ({ _id: id, donor, wrongNumber }: OpenContact): HelplineContact => ({
  id,
  ...donor,
  lastDonationUnread: donor.lastDonationUnread === true,
  wrongNumber,
});

/** An organization's own list of donors, for its staff alone. */
@Controller()
export class ContactsController {
  constructor(
    private readonly contacts: ContactsRepository,
    private readonly contactImports: ContactImportsService,
    private readonly donorImports: DonorImportsService,
    private readonly partners: KnownPartnersService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @OnEvent('partner.abandoned')
  abandon({ data: { partnerId } }: Event<'partner.abandoned'>): Promise<void> {
    return this.contacts.remove({ partnerId });
  }

  @Handles('addGeneratedContacts')
  async addGenerated({ input }: Incoming<'addGeneratedContacts'>): Answer<'addGeneratedContacts'> {
    await this.contacts.saveAll(input.partnerId, input.contacts);
    return {};
  }

  @Handles('importContacts')
  async import(incoming: Incoming<'importContacts'>): Answer<'importContacts'> {
    const {
      actor,
      input: { partnerId, agreed, dryRun },
    } = incoming;
    await this.partners.checkStaff(actor, partnerId);
    if (!agreed) throw badField('agreed', 'notAgreed');
    const report = await this.contactImports.run(incoming);
    if (!dryRun) await this.audit.recordFor(partnerId, actor, 'contacts.imported', partnerId);
    return report;
  }

  @Handles('listContacts')
  async list({ actor, input }: Incoming<'listContacts'>): Answer<'listContacts'> {
    await this.partners.checkStaff(actor, input.partnerId);
    const { items, total } = await this.contacts.search(input);
    if (items.length > 0)
      await this.audit.recordFor(input.partnerId, actor, 'contacts.viewed', input.partnerId);
    return { items: items.map(viewOf), total };
  }

  @Handles('addContact')
  async add({
    actor,
    input: { partnerId, agreed, ...donor },
  }: Incoming<'addContact'>): Answer<'addContact'> {
    await this.partners.checkStaff(actor, partnerId);
    if (!agreed) throw badField('agreed', 'notAgreed');
    await this.check(partnerId, donor);
    await this.contacts.saveAll(partnerId, [donor]);
    const added = found(await this.twinOf(partnerId, donor));
    await this.audit.recordFor(partnerId, actor, 'contacts.edited', added._id);
    return viewOf(added);
  }

  @Handles('replaceContact')
  async replace({
    actor,
    input: { partnerId, id, ...donor },
  }: Incoming<'replaceContact'>): Answer<'replaceContact'> {
    await this.partners.checkStaff(actor, partnerId);
    const contact = await this.get(partnerId, id);
    await this.check(partnerId, donor, id);
    // What the form has no field for stays, until it is answered.
    const { estimatedBirthDay, lastDonationUnread, firstDonation, donationCount } = contact.donor;
    await this.contacts.replace(contact, {
      ...donor,
      estimatedBirthDay,
      firstDonation,
      donationCount,
      lastDonationUnread: lastDonationUnread && !donor.lastDonation,
    });
    await this.audit.recordFor(partnerId, actor, 'contacts.edited', id);
    return viewOf(await this.get(partnerId, id));
  }

  @Handles('removeContact')
  async remove({
    actor,
    input: { partnerId, id },
  }: Incoming<'removeContact'>): Answer<'removeContact'> {
    await this.partners.checkStaff(actor, partnerId);
    await this.get(partnerId, id);
    await this.contacts.remove({ _id: id });
    await this.audit.recordFor(partnerId, actor, 'contacts.removed', id);
    return {};
  }

  @Handles('inviteContact')
  async invite({
    actor,
    input: { partnerId, id },
  }: Incoming<'inviteContact'>): Answer<'inviteContact'> {
    const partner = await this.partners.checkStaff(actor, partnerId);
    const { estimatedBirthDay, ...details } = (await this.get(partnerId, id)).donor;
    return { url: await this.donorImports.linkFor({ ...details, email: null }, partner) };
  }

  @Handles('exportContacts')
  async export({
    actor,
    input: { partnerId },
  }: Incoming<'exportContacts'>): Answer<'exportContacts'> {
    await this.partners.checkOwner(actor, partnerId);
    const rows = (await this.contacts.find({ partnerId }))
      .map(({ donor }) => donor)
      .sort((one, other) => one.name.localeCompare(other.name))
      .map(({ name, phone, bloodGroup, bombay, birthDay, sex, pincode, city, lastDonation }) => [
        name,
        phone,
        bombay ? (bloodGroup?.replace('O', 'Oh') ?? null) : bloodGroup,
        birthDay,
        sex,
        pincode,
        city,
        lastDonation,
      ]);
    await this.audit.recordFor(partnerId, actor, 'contacts.exported', partnerId);
    return new Download(writeTable([COLUMNS, ...rows]), CSV_TYPE, 'contacts.csv');
  }

  private async get(partnerId: string, id: string): Promise<OpenContact> {
    return found((await this.contacts.find({ _id: id, partnerId }))[0]);
  }

  private async twinOf(partnerId: string, donor: ContactDetails): Promise<OpenContact | undefined> {
    return (
      await this.contacts.find({
        partnerId,
        personMark: this.contacts.marksOf(partnerId).person(donor),
      })
    )[0];
  }

  private async check(partnerId: string, donor: ContactDetails, id?: string): Promise<void> {
    for (const field of ['birthDay', 'lastDonation'] as const) {
      const fault = donor[field] && pastDayFault(donor[field], this.clock.today());
      if (fault) throw badField(field, fault);
    }
    if (donor.bombay && !(donor.bloodGroup && mayBeBombay(donor.bloodGroup)))
      throw badField('bombay', 'bombayIsO');
    if ((await this.contacts.barredOf(partnerId, [donor.phone])).size > 0)
      throw badField('phone', 'neverAgain');
    const twin = await this.twinOf(partnerId, donor);
    if (twin && twin._id !== id) throw badField('phone', 'knownContact');
  }
}
