import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { CallName, Calls } from '@veersetu/contracts/calls';
import type { Answer, Result } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { MemberExportService } from '../privacy/member-export.service.js';
import { SiteService } from '../site/site.service.js';

export type GatewayCallName = {
  [N in CallName]: Calls[N]['service'] extends 'gateway' ? N : never;
}[CallName];

interface Context {
  actor: Actor | null;
  ip: string;
}

/** The calls that belong to no one service. */
@Injectable()
export class GatewayHandlers {
  readonly handlers: { [N in GatewayCallName]: (context: Context) => Result<N> | Answer<N> };

  constructor(siteService: SiteService, memberExportService: MemberExportService) {
    this.handlers = {
      checkAccess: ({ actor }) => ({ code: actor?.role ?? 'USER' }),
      checkSession: () => ({ code: 'CONTINUE' }),
      checkAdministrator: () => ({ code: 'CONTINUE' }),
      echoAddress: ({ ip }) => ({ ip }),
      exportMyData: ({ actor }) => memberExportService.of(found(actor).uid),
      getSite: () => siteService.details,
    };
  }
}
