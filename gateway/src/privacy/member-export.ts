import { Injectable } from '@nestjs/common';
import { EXPORTING_SERVICES } from '@veersetu/contracts/calls/privacy';
import type { Answer } from '@veersetu/platform/calls/handles';
import { Peers } from '@veersetu/platform/calls/peers';
import { Clock } from '@veersetu/platform/time/clock';

/** Gathered here, so that no service waits on all the others. If one is away, the whole call fails. */
@Injectable()
export class MemberExport {
  constructor(
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  async of(uid: string): Answer<'exportMyData'> {
    const { email } = await this.peers.call('getAccount', { uid });
    const parts = await Promise.all(
      EXPORTING_SERVICES.map((service) =>
        this.peers.call(`${service}ExportMember`, { uid, email }),
      ),
    );
    return {
      exportedAt: this.clock.now().toISOString(),
      ...Object.fromEntries(parts.flatMap((part) => Object.entries(part))),
    };
  }
}
