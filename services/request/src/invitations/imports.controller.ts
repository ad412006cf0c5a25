import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { DonorImportView } from '@veersetu/contracts/calls/donor-imports';
import { OPERATOR } from '@veersetu/contracts/events/audit';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { Download } from '@veersetu/platform/files/download';
import { CSV_TYPE } from '@veersetu/platform/files/write-table';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model, QueryFilter } from 'mongoose';
import { DonorImportsService } from './donor-imports.service.js';
import { DonorImport, Invitation } from './invitation.schema.js';
import { bearing, InvitationsService } from './invitations.service.js';

@Controller()
export class ImportsController {
  constructor(
    @InjectModel(DonorImport.name) private readonly model: Model<DonorImport>,
    @InjectModel(Invitation.name) private readonly invitationModel: Model<Invitation>,
    private readonly imports: DonorImportsService,
    private readonly invitations: InvitationsService,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

  @Handles('importDonors')
  import({ actor, input, file }: Incoming<'importDonors'>): Answer<'importDonors'> {
    return this.imports.run(actor, file.bytes, input);
  }

  @Handles('importDonorsAsOperator')
  async importAsOperator({
    input: { table, withLinks, ...options },
  }: Incoming<'importDonorsAsOperator'>): Answer<'importDonorsAsOperator'> {
    const report = await this.imports.run(OPERATOR, Buffer.from(table, 'base64'), options);
    if (!withLinks) return { ...report, links: null };
    const links = await this.invitations.exportLinks(OPERATOR, bearing(report.marks));
    return { ...report, links: links.toString() };
  }

  @Handles('listDonorImports')
  async list({ input }: Incoming<'listDonorImports'>): Answer<'listDonorImports'> {
    const query = { filter: {}, sort: { createdAt: -1 } } as const;
    const { items, total } = await findPage(this.model, query, input, (it) => this.viewOf(it));
    return { items: await Promise.all(items), total };
  }

  @Handles('exportInvitationLinks')
  async links({
    actor,
    input,
  }: Incoming<'exportInvitationLinks'>): Answer<'exportInvitationLinks'> {
    const { _id: importId } = found(await this.model.exists({ _id: input.id }));
    const links = await this.invitations.exportLinks(actor, { importId });
    return new Download(links, CSV_TYPE, 'invitation-links.csv');
  }

  @Handles('withdrawImport')
  async withdraw({ actor, input }: Incoming<'withdrawImport'>): Answer<'withdrawImport'> {
    const { _id: importId } = found(await this.model.exists({ _id: input.id }));
    await this.transactions.run(async () => {
      const { deletedCount } = await this.invitationModel.deleteMany({ importId, state: 'open' });
      if (deletedCount > 0) await this.audit.record(actor, 'import.withdrawn', importId);
    });
    return {};
  }

  private async viewOf({ _id, createdAt, ...stored }: DonorImport): Promise<DonorImportView> {
    const count = (filter: QueryFilter<Invitation>): Promise<number> =>
      this.invitationModel.countDocuments({ importId: _id, ...filter });
    return {
      ...stored,
      id: _id,
      createdAt: createdAt.toISOString(),
      mailsWaiting: await count({ mailAt: { $ne: null } }),
      linksOpen: await count({ state: 'open', channel: 'link' }),
      unanswered: await count({ state: 'open' }),
      joined: await count({ state: 'joined' }),
      declined: await count({ state: 'declined' }),
    };
  }
}
