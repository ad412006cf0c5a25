import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MAX_CONTACTS_A_DAY } from '@veersetu/domain/abuse/limits';
import type { Day } from '@veersetu/domain/time/days';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import type { BloodRequest } from '../requests/request.schema.js';
import { Viewer, type ContactView } from './contact-view.schema.js';

/** Stops a member from collecting families' phones by pledging and withdrawing. */
@Injectable()
export class ContactViewsService {
  constructor(
    @InjectModel(Viewer.name) private readonly viewers: Model<Viewer>,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

  /** Call this and `note` in one transaction. A patient who was seen before is free. */
  async allows(uid: string, { caseId, shelf }: BloodRequest, today: Day): Promise<boolean> {
    if (shelf) return true;
    const byPatient = Map.groupBy(await this.of(uid), (view) => view.caseId);
    const newToday = [...byPatient.values()].filter(([first]) => first?.day === today);
    return byPatient.has(caseId) || newToday.length < MAX_CONTACTS_A_DAY;
  }

  /** Once a day for each request, since the page that shows a contact keeps refreshing itself. */
  note(uid: string, { _id: rid, caseId, shelf }: BloodRequest, day: Day): Promise<void> {
    if (shelf) return Promise.resolve();
    return this.transactions.run(async () => {
      if ((await this.of(uid)).some((view) => view.rid === rid && view.day === day)) return;
      const $push = { views: { rid, caseId, day } };
      await this.viewers.updateOne({ _id: uid }, { $push }, { upsert: true });
      await this.audit.record({ uid }, 'request.contact-viewed', rid);
    });
  }

  async of(uid: string): Promise<ContactView[]> {
    return (await this.viewers.findById(uid).lean())?.views ?? [];
  }

  async erase(uid: string): Promise<void> {
    await this.viewers.deleteOne({ _id: uid });
  }
}
