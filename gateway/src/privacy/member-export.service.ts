import { Injectable } from '@nestjs/common';
import { EXPORTING_SERVICES } from '@veersetu/contracts/calls/privacy';
import type { Answer } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';

/** Gathered here, so that no service waits on all the others. If one is away, the whole call fails. */
@Injectable()
export class MemberExportService {
  constructor(
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  async of(uid: string): Answer<'exportMyData'> {
    const { email, phone } = await this.serviceClient.call('getAccount', { uid });
    const parts = await Promise.all(
      EXPORTING_SERVICES.map((service) =>
        this.serviceClient.call(`${service}ExportMember`, { uid, email, phone }),
      ),
    );
    return {
      exportedAt: this.clock.now().toISOString(),
      ...Object.fromEntries(parts.flatMap((part) => Object.entries(part))),
    };
  }
}
