import type { PublicCallName } from '@veersetu/contracts/calls';
import type { Client, Fields } from '@veersetu/testing/client';
import type { TestFile } from '@veersetu/testing/files';
import { eventually } from './patience.js';

const UNAVAILABLE = 503;

/** What the clients were told. */
export class Ledger {
  /** Writes that were answered as done, each with the way to see that it still stands. */
  readonly acknowledged: { what: string; stands: () => Promise<unknown> }[] = [];
  /** Calls that got a 503, or no answer at all. */
  readonly refusals: { name: string; at: number; ms: number }[] = [];
  readonly broken: string[] = [];
  /** Missed time limits, apart from the rest because a busy machine can cause them. */
  readonly late: string[] = [];
  /** What may never appear in a log. */
  readonly secrets = new Set<string>();
  calls = 0;

  promise(what: string, stands: () => Promise<unknown>) {
    this.acknowledged.push({ what, stands });
  }

  /** Calls until there is an answer. `repeated` means that an earlier try may have taken effect. */
  async ask<N extends PublicCallName>(client: Client, name: N, input?: Fields, file?: TestFile) {
    let tries = 0;
    const reply = await eventually(name, async () => {
      const at = Date.now();
      tries += 1;
      this.calls += 1;
      const answer = await client.send(name, input, file).catch(() => undefined);
      if (answer && answer.status < 500) return answer;
      if (answer && answer.status !== UNAVAILABLE) this.broken.push(`${name}: ${answer.status}`);
      this.refusals.push({ name, at, ms: Date.now() - at });
    });
    if (reply.status === 401 && client.credential) this.broken.push(`${name}: signed out`);
    return { ...reply, repeated: tries > 1 };
  }
}
