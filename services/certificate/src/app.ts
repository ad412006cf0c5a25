import { defineService } from '@veersetu/platform/boot/define-service';
import { CertificatesModule } from './certificates/certificates.module.js';
import { VerificationModule } from './verification/verification.module.js';

export const certificateApp = defineService({
  name: 'certificate',
  modules: [CertificatesModule, VerificationModule],
});
