import { Injectable, type OnModuleInit, type Provider } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { branded } from './branded.js';
import type { Channel } from './channel.js';
import { TemplateContext } from './template-context.js';
import type { NamedTemplate, Notice, Template } from './template.js';

class TemplateSet {
  constructor(readonly templates: NamedTemplate<never>[]) {}
}

/** Goes into a feature module's `providers`, where the registry finds it. */
export const provideTemplates = (templates: Record<string, NamedTemplate<never>>): Provider => ({
  provide: Symbol('templates'),
  useValue: new TemplateSet(Object.values(templates)),
});

/** Finds every feature's templates, so that no channel needs to import a feature. */
@Injectable()
export class TemplateRegistry implements OnModuleInit {
  private readonly byKind = new Map<string, Template<never>>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly context: TemplateContext,
  ) {}

  onModuleInit(): void {
    const providers = this.discovery.getProviders().map(({ instance }): unknown => instance);
    const sets = providers.filter((provider) => provider instanceof TemplateSet);
    for (const { kind, render } of sets.flatMap(({ templates }) => templates)) {
      if (this.byKind.has(kind)) throw new Error(`Two templates have the kind "${kind}".`);
      this.byKind.set(kind, render);
    }
  }

  /** Null when there is nothing left to say, or what the notice was about is gone. */
  async render(kind: string, refs: object, channel: Channel): Promise<Notice | null> {
    const template = this.byKind.get(kind);
    if (!template) throw new Error(`No module provides the template "${kind}".`);
    const notice = await template(this.context, refs as never, channel).catch(notFoundAsNull);
    const { name, logo, details } = this.context.site;
    const logoUrl = logo && this.context.url(SITE_LOGO_PATH);
    return notice && branded(notice, { name, logoUrl, helpline: details.helpline });
  }
}
