import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { findPage } from '@veersetu/platform/mongo/models';
import type { Model } from 'mongoose';
import { RapidPass, viewOf } from './rapidpass.schema.js';
import { RapidPassService } from './rapidpass.service.js';

@Controller()
export class RapidPassController {
  constructor(
    @InjectModel(RapidPass.name) private readonly model: Model<RapidPass>,
    private readonly passes: RapidPassService,
    private readonly files: FileStore,
    private readonly audit: AuditService,
  ) {}

  @Handles('applyForRapidPass')
  apply(incoming: Incoming<'applyForRapidPass'>): Answer<'applyForRapidPass'> {
    return this.passes.apply(incoming);
  }

  @Handles('listMyRapidPasses')
  list({ actor: { uid }, input }: Incoming<'listMyRapidPasses'>): Answer<'listMyRapidPasses'> {
    return findPage(this.model, { filter: { uid }, sort: { appliedAt: -1 } }, input, viewOf);
  }

  @Handles('getMyRapidPassReport')
  async report({ actor, input }: Incoming<'getMyRapidPassReport'>): Answer<'getMyRapidPassReport'> {
    const { reportId } = found(await this.model.findOne({ _id: input.id, uid: actor.uid }));
    const { bytes, type, extension } = await this.files.read(reportId);
    await this.audit.record(actor, 'member.certificate-viewed', actor.uid);
    return new Download(bytes, type, `blood-group-certificate.${extension}`);
  }

  @Handles('claimRapidPass')
  async claim({ actor, input }: Incoming<'claimRapidPass'>): Answer<'claimRapidPass'> {
    const pass = found(await this.model.findOne({ _id: input.id, uid: actor.uid }));
    return viewOf(await pass.set({ claimed: true }).save());
  }

  @Handles('discardRapidPass')
  async discard({ actor, input }: Incoming<'discardRapidPass'>): Answer<'discardRapidPass'> {
    const pass = found(await this.model.findOneAndDelete({ _id: input.id, uid: actor.uid }));
    await this.files.discard(pass.reportId);
    return {};
  }
}
