import { Injectable } from '@nestjs/common';
import type { CallListEntry } from '@veersetu/contracts/calls/call-list';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import {
  CALL_LIST_SIZE,
  healthOf,
  keennessOfContact,
  UNKNOWN_PLACE_KM,
} from '@veersetu/domain/helplines/call-list';
import type { Candidate } from '@veersetu/domain/matching/ranking';
import { isInReach } from '@veersetu/domain/matching/reach';
import { comparePeople } from '@veersetu/domain/people/same-person';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { dayOf } from '@veersetu/domain/time/days';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { AlertsService } from '../alerts/alerts.service.js';
import { appealOf, isPaused } from '../alerts/appeal.js';
import { ContactsRepository, type OpenContact } from '../contacts/contacts.repository.js';
import { Donor, giverOf, isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { GuestsRepository, type Person } from '../donors/guests.repository.js';
import { refusalOf } from '../pledges/refusal.js';
import { BloodRequest } from '../requests/request.schema.js';

/** Someone who could be rung about a request. */
export interface Callee extends Candidate {
  entryId: string;
  source: CallListEntry['source'];
  person: Person;
  /** The member or the guest that they are, where that is known. */
  donor: string | null;
  contact?: OpenContact;
}

/** Contacts are ranked by distance and group from this many of the latest to have given. */
const CONTACTS_WEIGHED = 4 * CALL_LIST_SIZE;

/** Whether what we know of a member or a guest lets them be rung. They need not have alerts on. */
function mayRing(donor: Donor, request: BloodRequest, now: Date): boolean {
  const isInvolved = request.pledges.some((pledge) => pledge.donor === donor._id);
  if (isInvolved || isPaused(donor, now)) return false;
  const refusal = refusalOf(request, donor, now);
  return !refusal || refusal.code === 'REQUEST_FULL';
}

/** Finds who fits a request and is rested. */
@Injectable()
export class CandidatesService {
  constructor(
    private readonly contacts: ContactsRepository,
    private readonly donors: DonorsRepository,
    private readonly guests: GuestsRepository,
    private readonly alerts: AlertsService,
    private readonly places: PlaceDirectory,
    private readonly serviceClient: ServiceClient,
    private readonly signer: Signer,
  ) {}

  /** Reads on until it has enough of those for whom `isFree` holds, and answers the others too. */
  async contactsFor(
    partnerId: string,
    request: BloodRequest,
    isFree: (contact: OpenContact) => boolean,
    now: Date,
  ): Promise<Callee[]> {
    const appeal = appealOf(request, now);
    const callees: Callee[] = [];
    let page: OpenContact[] = [];
    const weigh = async (): Promise<boolean> => {
      callees.push(...(await this.allowed(await this.identify(page, request, now), request, now)));
      page = [];
      return callees.filter(({ contact }) => contact && isFree(contact)).length >= CALL_LIST_SIZE;
    };
    for await (const contact of this.contacts.walkRested(partnerId, appeal)) {
      const isQuiet = contact.quietUntil !== null && contact.quietUntil > now;
      const isFit = eligibilityOn(
        appeal.day,
        healthOf(contact.donor, appeal.day),
        appeal.gift,
      ).eligible;
      if (isQuiet || !isFit || this.kmOf(contact, request) > request.radiusKm) continue;
      if (page.push(contact) === CONTACTS_WEIGHED && (await weigh())) return callees;
    }
    await weigh();
    return callees;
  }

  /** Members who let helplines ring them, the likeliest first. Their contacts are read by `describe`. */
  async membersFor(request: BloodRequest, now: Date): Promise<(Candidate & { uid: string })[]> {
    const { groups, bombay } = appealOf(request, now);
    const near = bombay
      ? undefined
      : this.places.within(request.anchor, request.radiusKm).map(({ pincode }) => pincode);
    const members = (await this.donors.findRingable(groups, near))
      .filter(isReady)
      .filter((donor) => mayRing(donor, request, now));
    const declined = await this.declined(
      members.map(({ _id }) => _id),
      request,
    );
    return members.flatMap(({ _id: uid, bloodGroup, keenness, anchor, maxDistanceKm }) => {
      const km = this.places.kmBetween(request.anchor, anchor);
      return !declined.has(uid) && isInReach(km, request.radiusKm, maxDistanceKm)
        ? { uid, bloodGroup, keenness, km }
        : [];
    });
  }

  /** Null if the member has just changed their mind, which the donor index may not know yet. */
  async describe(
    partnerId: string,
    { uid, ...candidate }: Candidate & { uid: string },
  ): Promise<Callee | null> {
    const member = await this.serviceClient.call('describeMember', { uid }).catch(notFoundAsNull);
    if (!member?.name || !member.phone || !member.facts.helplinesMayRing) return null;
    return {
      ...candidate,
      entryId: this.entryIdOf(partnerId, uid),
      source: 'member',
      person: { name: member.name, phone: member.phone },
      donor: uid,
    };
  }

  entryIdOf(partnerId: string, uid: string): string {
    return this.signer.fingerprint(`callee ${partnerId} ${uid}`);
  }

  /** Finds the member or the guest that each contact is, since their record may know of a later rest. */
  async identify(contacts: OpenContact[], request: BloodRequest, now: Date): Promise<Callee[]> {
    if (contacts.length === 0) return [];
    const phones = contacts.map(({ donor }) => donor.phone);
    const members = await this.serviceClient.call('findMembersByContact', { emails: [], phones });
    const records = await this.donors.findMany(members.map(({ uid }) => uid));
    const known = [
      ...members.filter(({ uid }) => records.some((it) => it._id === uid && giverOf(it))),
      ...(await this.guests.onPhones(phones)),
    ];
    return contacts.flatMap((contact) => {
      const { name, phone, bloodGroup } = contact.donor;
      if (!bloodGroup) return [];
      const donor = known.find((it) => comparePeople(it, { name, phone }) === 'same')?.uid ?? null;
      const km = this.kmOf(contact, request);
      return {
        entryId: contact._id,
        source: 'contact',
        person: { name, phone },
        donor,
        contact,
        bloodGroup,
        km,
        keenness: keennessOfContact(contact.donor, dayOf(now)),
      };
    });
  }

  private async allowed(callees: Callee[], request: BloodRequest, now: Date): Promise<Callee[]> {
    const ids = callees.flatMap(({ donor }) => donor ?? []);
    const barred = await this.declined(ids, request);
    for (const donor of await this.donors.findMany(ids))
      if (!mayRing(donor, request, now)) barred.add(donor._id);
    return callees.filter(({ donor }) => !donor || !barred.has(donor));
  }

  private async declined(uids: string[], { _id: rid }: BloodRequest): Promise<Set<string>> {
    const alerts = await this.alerts.between(uids, [rid]);
    return new Set(alerts.filter(({ declined }) => declined).map(({ uid }) => uid));
  }

  private kmOf({ anchor }: OpenContact, request: BloodRequest): number {
    return anchor ? this.places.kmBetween(request.anchor, anchor) : UNKNOWN_PLACE_KM;
  }
}
