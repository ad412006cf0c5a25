import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Reply } from '@veersetu/contracts/calls';
import type { CallListEntry } from '@veersetu/contracts/calls/call-list';
import {
  CALL_LIST_HELD_FOR,
  CALL_LIST_SIZE,
  MEMBER_NUMBERS_A_DAY,
  RING_AGAIN_AFTER,
} from '@veersetu/domain/helplines/call-list';
import { rank } from '@veersetu/domain/matching/ranking';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer } from '@veersetu/platform/calls/handles';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { ContactsRepository } from '../contacts/contacts.repository.js';
import { PriorsService } from '../matching/priors.service.js';
import { BloodRequest } from '../requests/request.schema.js';
import { Call } from './call.schema.js';
import { CandidatesService, type Callee } from './candidates.service.js';
import { Switchboard, type Reservation, type ShownMember } from './switchboard.schema.js';

const takenByOthers = ({ reservations }: Switchboard, { uid }: Actor, now: Date): Set<string> =>
  new Set(
    reservations
      .filter(({ volunteer, until }) => volunteer !== uid && until > now)
      .map(({ phoneMark }) => phoneMark),
  );

const entryOf = (
  { entryId: id, person, bloodGroup, source, km, contact }: Callee,
  tried: Set<string>,
): CallListEntry => ({
  ...{ id, ...person, bloodGroup, source },
  km: contact && !contact.anchor ? null : km,
  lastDonation: contact?.donor.lastDonation ?? null,
  mayBeResting: contact?.donor.lastDonationUnread === true,
  triedBefore: tried.has(id),
});

/** Says whom a volunteer should ring next, and keeps those people from their colleagues meanwhile. */
@Injectable()
export class CallListService {
  constructor(
    @InjectModel(Switchboard.name) private readonly switchboards: Model<Switchboard>,
    @InjectModel(Call.name) private readonly calls: Model<Call>,
    private readonly candidates: CandidatesService,
    private readonly contacts: ContactsRepository,
    private readonly priors: PriorsService,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async switchboardOf(partnerId: string): Promise<Switchboard> {
    return (
      (await this.switchboards.findById(partnerId).lean()) ?? {
        _id: partnerId,
        ringsMembers: false,
        reservations: [],
        shown: [],
      }
    );
  }

  async next(actor: Actor, partnerId: string, request: BloodRequest): Answer<'getCallList'> {
    const now = this.clock.now();
    const seen = await this.switchboardOf(partnerId);
    const calls = await this.calls.find({ rid: request._id }).lean();
    const tried = new Set(calls.map(({ entryId }) => entryId));
    const done = new Set(
      calls
        .filter(({ outcome, at }) => outcome !== 'no-answer' || after(at, RING_AGAIN_AFTER) > now)
        .map(({ entryId }) => entryId),
    );
    const taken = takenByOthers(seen, actor, now);

    const contacts = await this.candidates.contactsFor(
      partnerId,
      request,
      ({ _id, phoneMark }) => !tried.has(_id) && !taken.has(phoneMark),
      now,
    );
    const members = seen.ringsMembers ? await this.members(seen, request, contacts, done, now) : [];
    const ranked = rank([...contacts, ...members], request, await this.priors.current())
      .map(({ candidate }) => candidate)
      .filter(({ entryId }) => !done.has(entryId))
      .sort((one, other) => Number(tried.has(one.entryId)) - Number(tried.has(other.entryId)));

    const { chosen, ...rest } = await this.reserve(actor, partnerId, request._id, ranked);
    return { items: chosen.map((callee) => entryOf(callee, tried)), ...rest };
  }

  async release({ uid: volunteer }: Actor, partnerId: string, rid: string): Promise<void> {
    await this.switchboards.updateOne(
      { _id: partnerId },
      { $pull: { reservations: { volunteer, rid } } },
    );
  }

  async letRingMembers(partnerId: string, ringsMembers: boolean): Promise<void> {
    await this.switchboards.updateOne({ _id: partnerId }, { ringsMembers }, { upsert: true });
  }

  /** The likeliest members who are not among the organization's own contacts, and have not told it "never again". */
  private async members(
    board: Switchboard,
    request: BloodRequest,
    contacts: Callee[],
    done: Set<string>,
    now: Date,
  ): Promise<Callee[]> {
    const { _id: partnerId, reservations, shown } = board;
    const own = new Set(contacts.map(({ donor }) => donor));
    const today = new Set(shown.filter(({ day }) => day === dayOf(now)).map(({ uid }) => uid));
    const fitting = (await this.candidates.membersFor(request, now)).filter(
      ({ uid }) => !own.has(uid) && !done.has(this.candidates.entryIdOf(partnerId, uid)),
    );
    const best = rank(fitting, request, await this.priors.current())
      .map(({ candidate }) => candidate)
      .filter(({ uid }, index) => today.has(uid) || index < CALL_LIST_SIZE + reservations.length);
    const members = (
      await Promise.all(best.map((it) => this.candidates.describe(partnerId, it)))
    ).filter((it) => it !== null);
    const barred = await this.contacts.barredOf(
      partnerId,
      members.map(({ person }) => person.phone),
    );
    return members.filter(({ person }) => !barred.has(person.phone));
  }

  private reserve(
    actor: Actor,
    partnerId: string,
    rid: string,
    ranked: Callee[],
  ): Promise<{ chosen: Callee[] } & Omit<Reply<'getCallList'>, 'items'>> {
    const markOf = ({ person }: Callee): string => this.signer.fingerprint(person.phone);
    return this.transactions.run(async () => {
      const [now, today] = [this.clock.now(), this.clock.today()];
      const board = await this.switchboardOf(partnerId);
      const taken = takenByOthers(board, actor, now);
      const shown = board.shown.filter(({ day }) => day >= addDays(today, -1));
      const shownToday = (): ShownMember[] => shown.filter(({ day }) => day === today);

      const free = ranked.filter((callee) => !taken.has(markOf(callee)));
      const chosen: Callee[] = [];
      for (const callee of free) {
        if (chosen.length === CALL_LIST_SIZE) break;
        const { entryId, source, donor: uid } = callee;
        if (source === 'member' && uid && !shownToday().some((it) => it.uid === uid)) {
          if (shownToday().length >= MEMBER_NUMBERS_A_DAY) continue;
          shown.push({ entryId, uid, day: today });
          await this.audit.record(actor, 'member.number-shown', uid);
        }
        chosen.push(callee);
      }

      const live = board.reservations.filter(({ until }) => until > now);
      const isReplaced = (it: Reservation): boolean => it.volunteer === actor.uid && it.rid === rid;
      const until = after(now, CALL_LIST_HELD_FOR);
      const mine = chosen.map((callee) => ({
        phoneMark: markOf(callee),
        volunteer: actor.uid,
        rid,
        until,
      }));
      await this.switchboards.updateOne(
        { _id: partnerId },
        { reservations: [...live.filter((it) => !isReplaced(it)), ...mine], shown },
        { upsert: true },
      );
      const hasNew = mine.some(
        ({ phoneMark }) => !live.some((it) => isReplaced(it) && it.phoneMark === phoneMark),
      );
      if (hasNew) await this.audit.recordFor(partnerId, actor, 'request.call-list-viewed', rid);

      return {
        chosen,
        withColleagues: ranked.length - free.length,
        memberLimitReached: shownToday().length >= MEMBER_NUMBERS_A_DAY,
      };
    });
  }
}
