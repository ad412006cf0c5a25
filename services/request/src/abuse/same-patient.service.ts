import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { SAME_PATIENT_WITHIN } from '@veersetu/domain/abuse/limits';
import { patientKeys } from '@veersetu/domain/abuse/same-patient';
import { before } from '@veersetu/domain/time/durations';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { familyOf } from '../requests/patient-case.js';
import { RequestsService } from '../requests/requests.service.js';
import { PatientMark } from './patient-mark.schema.js';

/** An appeal can be copied without end, and the latest few are enough to judge by. */
const MOST_SHOWN = 3;

/** Finds requests by different members for one patient. It runs on events, so none waits for it. */
@Injectable()
export class SamePatientService {
  constructor(
    @InjectModel(PatientMark.name) private readonly marks: Model<PatientMark>,
    private readonly requests: RequestsService,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async follow(rid: string): Promise<void> {
    // The mark is stored before the search, so of two requests at once, one finds the other.
    const own = await this.mark(rid);
    if (!own || own.endedAt) return;
    const others = await this.marks
      .find({
        marks: { $in: own.marks },
        requester: { $ne: own.requester },
        $or: [{ endedAt: null }, { endedAt: { $gt: before(own.createdAt, SAME_PATIENT_WITHIN) } }],
      })
      .sort({ createdAt: -1 })
      .limit(MOST_SHOWN)
      .lean();
    // The later of a pair carries the flag, whichever of them found the other.
    const isEarlier = ({ createdAt, _id }: PatientMark): boolean =>
      (Number(createdAt) - Number(own.createdAt) || _id.localeCompare(rid)) < 0;
    const earlier = others.filter(isEarlier).map(({ _id }) => _id);
    if (earlier.length > 0) await this.flag(rid, earlier);
    for (const later of others.filter((it) => !isEarlier(it))) await this.flag(later._id, [rid]);
  }

  private async mark(rid: string): Promise<PatientMark | null> {
    const request = await this.requests.get(rid);
    const { patient, forgotten, createdAt, endedAt } = request;
    if (forgotten) {
      await this.marks.deleteOne({ _id: rid });
      return null;
    }
    const marks = patientKeys(this.keyring.open(patient)).map((key) =>
      this.signer.fingerprint(`patient ${key}`),
    );
    // An organization is one asker, whichever of its staff took the call.
    const requester = familyOf(request) ?? request.partnerId;
    const mark = { requester, createdAt, endedAt, marks };
    return this.marks
      .findByIdAndUpdate(rid, mark, { upsert: true, returnDocument: 'after' })
      .lean();
  }

  private flag(rid: string, earlier: string[]): Promise<void> {
    return this.transactions.run(async () => {
      const { modifiedCount } = await this.marks.updateOne(
        { _id: rid, earlier: { $not: { $all: earlier } } },
        { flagged: true, $addToSet: { earlier: { $each: earlier } } },
      );
      if (modifiedCount > 0)
        await this.outbox.add('request.flagged', rid, { rid, why: 'samePatient' });
    });
  }
}
