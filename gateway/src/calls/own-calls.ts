import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { CallName, Calls } from '@veersetu/contracts/calls';
import type { Result } from '@veersetu/platform/calls/handles';
import { Site } from '../site/site.js';

export type OwnCallName = {
  [N in CallName]: Calls[N]['service'] extends 'gateway' ? N : never;
}[CallName];

interface Context {
  actor: Actor | null;
  ip: string;
}

/** The calls that need nothing beyond what the gateway already knows of the caller. */
@Injectable()
export class OwnCalls {
  readonly handlers: { [N in OwnCallName]: (context: Context) => Result<N> };

  constructor(site: Site) {
    this.handlers = {
      checkAccess: ({ actor }) => ({ code: actor?.role ?? 'USER' }),
      checkSession: () => ({ code: 'CONTINUE' }),
      checkAdministrator: () => ({ code: 'CONTINUE' }),
      echoAddress: ({ ip }) => ({ ip }),
      getSite: () => site.details,
    };
  }
}
