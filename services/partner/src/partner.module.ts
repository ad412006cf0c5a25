import { Module } from '@nestjs/common';
import { CentresModule } from './centres/centres.module.js';

@Module({ imports: [CentresModule] })
export class PartnerModule {}
