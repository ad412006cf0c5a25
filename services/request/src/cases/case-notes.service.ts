import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Reply } from '@veersetu/contracts/calls';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { RequestsRepository } from '../requests/requests.repository.js';
import { CaseNote } from './case-note.schema.js';

export type CaseKey = Pick<CaseNote, 'caseId' | 'partnerId'>;

@Injectable()
export class CaseNotesService {
  constructor(
    @InjectModel(CaseNote.name) private readonly noteModel: Model<CaseNote>,
    private readonly requestsRepository: RequestsRepository,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async add(
    { caseId, partnerId }: CaseKey,
    author: string,
    text: string | undefined,
    handedTo: string | null = null,
  ): Promise<void> {
    await this.noteModel.create({
      ...{ caseId, partnerId, author, handedTo, at: this.clock.now() },
      text: text === undefined ? null : this.keyring.seal(text),
    });
  }

  async of({ caseId, partnerId }: CaseKey): Promise<Reply<'getCaseFile'>['notes']> {
    const notes = await this.noteModel.find({ caseId, partnerId }).sort({ at: -1 }).lean();
    return notes.map(({ _id, at, author, text, handedTo }) => ({
      ...{ id: _id, at: at.toISOString(), author, handedTo },
      text: text && this.keyring.open(text),
    }));
  }

  /** Notes last as long as their organization may read who the patient is. */
  async deleteIfOrphaned({ caseId, partnerId }: CaseKey): Promise<void> {
    if (!(await this.requestsRepository.exists({ caseId, partnerId, forgotten: { $ne: true } })))
      await this.noteModel.deleteMany({ caseId, partnerId });
  }
}
