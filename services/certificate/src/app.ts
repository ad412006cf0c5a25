import { defineService } from '@veersetu/platform/boot/define-service';
import { CertificateModule } from './certificate.module.js';

export const certificateApp = defineService({ name: 'certificate', modules: [CertificateModule] });
