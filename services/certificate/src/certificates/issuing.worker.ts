import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Site } from '@veersetu/directories/site';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Outbox } from '@veersetu/platform/events/outbox';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Log } from '@veersetu/platform/logs/log';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { ENV, type Env } from '@veersetu/platform/settings/settings-from';
import { Clock } from '@veersetu/platform/time/clock';

import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { CertificateRenderer, NoChromiumError } from '../rendering/certificate-renderer.js';
import { Certificate } from './certificate.schema.js';
import { findStandingDonation } from './standing-donation.js';

export const ISSUING = 'issuing';

/** Makes the PDFs that are due. It never gives one up: a donor gets it however late. */
@Injectable()
export class IssuingWorker extends DueWork implements OnModuleDestroy {
  readonly queue = ISSUING;
  /** One is printed while the other is fetched or stored. */
  override readonly concurrency = 2;
  readonly renderer: CertificateRenderer;
  private saidNoChromium = false;

  constructor(
    @InjectModel(Certificate.name) private readonly certificates: Model<Certificate>,
    @Inject(ENV) private readonly env: Env,
    site: Site,
    private readonly settings: AppSettings,
    private readonly serviceClient: ServiceClient,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    super();
    this.renderer = new CertificateRenderer(() => findChromium(env), site);
  }

  /** Says once in the log, not at every sweep, that there is no browser. */
  canPrint(): boolean {
    const found = findChromium(this.env) !== undefined;
    if (!found && !this.saidNoChromium) this.log.warn(new NoChromiumError().message);
    this.saidNoChromium = !found;
    return found;
  }

  async findDue(now: Date): Promise<Due[]> {
    const due = await this.certificates
      .find({ dueAt: { $lte: now } }, { _id: 1 })
      .sort({ dueAt: 1 })
      .limit(SWEEP_BATCH)
      .lean();
    return due.length > 0 && this.canPrint() ? dueIds(due) : [];
  }

  async run(vid: string): Promise<void> {
    const due = { _id: vid, dueAt: { $lte: this.clock.now() } };
    const certificate = await this.certificates.findOne(due).lean();
    if (!certificate || !this.canPrint()) return;
    await this.issue(certificate);
  }

  onModuleDestroy(): Promise<void> {
    return this.renderer.close();
  }

  private async issue({ _id: vid, edition }: Certificate): Promise<void> {
    const pending = { _id: vid, dueAt: { $ne: null }, edition: edition ?? { $exists: false } };
    const donation = await findStandingDonation(this.serviceClient, vid);
    if (!donation) {
      await this.certificates.updateOne(pending, { dueAt: null });
      return;
    }
    const verifyUrl = `${this.settings.PUBLIC_URL}/donor/verify/${vid}`;
    const bytes = await this.renderer.render(donation, verifyUrl);
    const fileId = await this.files.save({ bytes, type: 'application/pdf', extension: 'pdf' });

    const issued = await this.transactions.run(async () => {
      const { modifiedCount } = await this.certificates.updateOne(pending, { fileId, dueAt: null });
      if (modifiedCount === 0) return false;
      await this.outbox.add('certificate.issued', vid, { vid, donor: donation.donor });
      return true;
    });
    // Another replica was first, or the donation was revoked meanwhile.
    if (!issued) await this.files.discard(fileId);
  }
}
