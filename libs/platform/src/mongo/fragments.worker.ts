import type { Model } from 'mongoose';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '../work/due-work.js';
import { fragmentsOf } from './containing.js';

/** Gives `fragments` to the documents that the first release stored. Searches find them meanwhile too. */
export abstract class FragmentsWorker<Document> extends DueWork {
  readonly queue = 'fragments';
  /** Every document written since has the field, so there is no need to look again. */
  private isDone = false;

  constructor(
    private readonly model: Model<Document>,
    private readonly fields: readonly (keyof Document & string)[],
  ) {
    super();
  }

  async findDue(): Promise<Due[]> {
    if (this.isDone) return [];
    const next = await this.unindexed(1);
    this.isDone = next.length === 0;
    return dueIds(next);
  }

  async run(): Promise<void> {
    const documents = await this.unindexed(SWEEP_BATCH);
    if (documents.length === 0) return;
    await this.model.collection.bulkWrite(
      documents.map((document) => ({
        updateOne: {
          filter: { _id: document._id as never, fragments: null },
          update: { $set: { fragments: fragmentsOf(...this.fields.map((it) => document[it])) } },
        },
      })),
    );
  }

  private unindexed(limit: number): Promise<({ _id: string } & Record<string, string | null>)[]> {
    const projection = Object.fromEntries(this.fields.map((field) => [field, 1]));
    return this.model.collection
      .find<{ _id: string } & Record<string, string | null>>(
        { fragments: null },
        { projection, limit },
      )
      .toArray();
  }
}
