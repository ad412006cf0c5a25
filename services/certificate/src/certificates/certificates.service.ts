import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import { SECOND } from '@veersetu/domain/time/durations';
import type { Answer } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import { Certificate } from './certificate.schema.js';
import { ISSUING, IssuingWorker } from './issuing.worker.js';
import { findStandingDonation } from './standing-donation.js';

const FILE_NAME = 'blood-donation-certificate.pdf';
/** A donor who asks straight after the confirmation waits this long, rather than being sent away. */
const WAIT_FOR_PDF = 8 * SECOND;
const POLL = 0.15 * SECOND;

@Injectable()
export class CertificatesService {
  constructor(
    @InjectModel(Certificate.name) private readonly certificates: Model<Certificate>,
    private readonly serviceClient: ServiceClient,
    private readonly files: FileStore,
    private readonly jobs: JobQueues,
    private readonly issuingWorker: IssuingWorker,
    private readonly clock: Clock,
  ) {}

  async order(vid: string): Promise<void> {
    const pending = { $setOnInsert: { dueAt: this.clock.now() } };
    await this.certificates.updateOne({ _id: vid }, pending, { upsert: true });
    this.jobs.nudge(ISSUING, { id: vid });
  }

  /** The new edition makes a PDF that is being printed from the old facts count for nothing. */
  async reorder(vid: string): Promise<void> {
    const again = { dueAt: this.clock.now(), $inc: { edition: 1 } };
    await this.withdraw(vid);
    await this.certificates.updateOne({ _id: vid }, again);
    this.jobs.nudge(ISSUING, { id: vid });
  }

  /** The record stays, so that a late or repeated confirmation orders nothing. */
  async withdraw(vid: string): Promise<void> {
    const before = await this.certificates
      .findOneAndUpdate({ _id: vid }, { dueAt: null }, { upsert: true })
      .lean();
    await this.files.remove(before?.fileId);
    await this.certificates.updateOne({ _id: vid }, { fileId: null });
  }

  async findPdf(vid: string): Promise<Buffer | null> {
    const certificate = await this.certificates.findById(vid).lean();
    return certificate?.fileId ? (await this.files.read(certificate.fileId)).bytes : null;
  }

  async download(vid: string, actor: Actor): Answer<'downloadCertificate'> {
    const donation = await findStandingDonation(this.serviceClient, vid);
    if (!donation) return { code: 'CERTIFICATE_UNKNOWN' };
    if (donation.donor !== actor.uid && actor.role !== 'ADMIN') throw new Problem('FORBIDDEN');

    for (let waited = 0; ; waited += POLL) {
      const pdf = await this.findPdf(vid);
      if (pdf) return new Download(pdf, 'application/pdf', FILE_NAME);
      if (waited >= WAIT_FOR_PDF || !this.issuingWorker.canPrint())
        return { code: 'CERTIFICATE_PENDING' };
      await sleep(POLL);
    }
  }
}
