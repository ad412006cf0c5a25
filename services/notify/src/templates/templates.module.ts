import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { SiteModule } from '@veersetu/directories/site.module';
import { TemplateContext } from './template-context.js';
import { TemplateRegistry } from './template-registry.js';

@Module({
  imports: [DiscoveryModule, SiteModule],
  providers: [TemplateContext, TemplateRegistry],
  exports: [TemplateRegistry],
})
export class TemplatesModule {}
