import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { CallName, Calls } from '@veersetu/contracts/calls';
import type { Answer, Result } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { MemberExport } from '../privacy/member-export.js';
import { Site } from '../site/site.js';

export type OwnCallName = {
  [N in CallName]: Calls[N]['service'] extends 'gateway' ? N : never;
}[CallName];

interface Context {
  actor: Actor | null;
  ip: string;
}

/** The calls that belong to no one service. */
@Injectable()
export class OwnCalls {
  readonly handlers: { [N in OwnCallName]: (context: Context) => Result<N> | Answer<N> };

  constructor(site: Site, memberExport: MemberExport) {
    this.handlers = {
      checkAccess: ({ actor }) => ({ code: actor?.role ?? 'USER' }),
      checkSession: () => ({ code: 'CONTINUE' }),
      checkAdministrator: () => ({ code: 'CONTINUE' }),
      echoAddress: ({ ip }) => ({ ip }),
      exportMyData: ({ actor }) => memberExport.of(found(actor).uid),
      getSite: () => site.details,
    };
  }
}
