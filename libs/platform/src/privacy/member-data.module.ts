import { Controller, Module, type DynamicModule, type Type } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { EXPORTING_SERVICES } from '@veersetu/contracts/calls/privacy';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '../calls/handles.js';
import { Signer } from '../crypto/signer.js';
import { OnEvent } from '../events/on-event.js';
import { MemberDataService } from './member-data.service.js';

type ExportingService = (typeof EXPORTING_SERVICES)[number];
type ExportCall = `${ExportingService}ExportMember`;

function exportController(service: ExportingService): Type {
  @Controller()
  class ExportController {
    constructor(
      private readonly memberData: MemberDataService,
      private readonly signer: Signer,
    ) {}

    @Handles<ExportCall>(`${service}ExportMember`)
    export({ input: { uid, email, phone } }: Incoming<ExportCall>): Answer<ExportCall> {
      return this.memberData.export({
        uid,
        mark: email && this.signer.fingerprint(email),
        phoneMark: phone && this.signer.fingerprint(phone),
      });
    }
  }
  return ExportController;
}

@Controller()
class ErasureController {
  constructor(private readonly memberData: MemberDataService) {}

  @OnEvent('account.erased')
  erase({ data }: Event<'account.erased'>): Promise<void> {
    return this.memberData.erase(data);
  }

  @OnEvent('account.joined')
  merge({ data }: Event<'account.joined'>): Promise<void> {
    return this.memberData.merge(data);
  }
}

/** Serves a service's part of a member's export and erasure. */
@Module({
  imports: [DiscoveryModule],
  providers: [MemberDataService],
  exports: [MemberDataService],
})
export class MemberDataModule {
  static for(service: ExportingService): DynamicModule {
    // `auth` erases its part in the transaction that announces the erasure.
    const erasure = service === 'auth' ? [] : [ErasureController];
    return { module: MemberDataModule, controllers: [exportController(service), ...erasure] };
  }
}
