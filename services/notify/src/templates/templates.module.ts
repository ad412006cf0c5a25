import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TemplateContext } from './template-context.js';
import { TemplateRegistry } from './template-registry.js';

@Module({
  imports: [DiscoveryModule],
  providers: [TemplateContext, TemplateRegistry],
  exports: [TemplateRegistry],
})
export class TemplatesModule {}
