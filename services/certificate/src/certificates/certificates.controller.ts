import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { type Answer, Handles, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { CertificatesService } from './certificates.service.js';

@Controller()
export class CertificatesController {
  constructor(private readonly certificates: CertificatesService) {}

  @Handles('downloadCertificate')
  download({ input, actor }: Incoming<'downloadCertificate'>): Answer<'downloadCertificate'> {
    return this.certificates.download(input.vid, actor);
  }

  @Handles('getCertificateFile')
  async getFile({ input }: Incoming<'getCertificateFile'>): Answer<'getCertificateFile'> {
    return { pdf: found(await this.certificates.findPdf(input.vid)).toString('base64') };
  }

  @OnEvent('donation.confirmed')
  onConfirmed({ data }: Event<'donation.confirmed'>): Promise<void> {
    return this.certificates.order(data.vid);
  }

  @OnEvent('donation.corrected')
  onCorrected({ data }: Event<'donation.corrected'>): Promise<void> {
    return this.certificates.reorder(data.vid);
  }

  @OnEvent('donation.anonymized')
  onAnonymized({ data }: Event<'donation.anonymized'>): Promise<void> {
    return this.certificates.withdraw(data.vid);
  }

  @OnEvent('donation.revoked')
  onRevoked({ data }: Event<'donation.revoked'>): Promise<void> {
    return this.certificates.withdraw(data.vid);
  }
}
