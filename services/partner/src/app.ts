import { defineService } from '@veersetu/platform/boot/define-service';
import { PartnerModule } from './partner.module.js';

export const partnerApp = defineService({ name: 'partner', modules: [PartnerModule] });
