import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { Problem } from '../calls/problem.js';
import { isMongoUnreachable } from './errors.js';

@Injectable()
export class Transactions {
  private readonly followUps = new AsyncLocalStorage<(() => void)[]>();

  constructor(@InjectConnection() private readonly connection: Connection) {}

  /**
   * Every query that `work` awaits is part of the transaction; they must run one after another.
   * After a conflict `work` runs again, so it reads what it changes and touches only the database.
   */
  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.followUps.getStore()) return work();

    let followUps: (() => void)[] = [];
    const result = await this.connection.transaction(async () => {
      followUps = [];
      try {
        return await this.followUps.run(followUps, work);
      } catch (cause) {
        // The driver would keep trying for two minutes, with the caller waiting.
        throw isMongoUnreachable(cause) ? new Problem('UNAVAILABLE', { cause }) : cause;
      }
    });
    for (const followUp of followUps) followUp();
    return result;
  }

  /** Runs once the current transaction has committed, or at once outside one. */
  afterCommit(followUp: () => void): void {
    const pending = this.followUps.getStore();
    if (pending) pending.push(followUp);
    else followUp();
  }
}
