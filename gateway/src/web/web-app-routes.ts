import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import { Injectable } from '@nestjs/common';
import { Site } from '@veersetu/directories/site';
import { SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';
import { found, Problem, unknownRoute } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { brandedManifest, brandedPage } from './branding.js';
import { withSharePreview } from './share-preview.js';

const BUILT_APP = fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));
const API_PATH = /^(v\d|api|health|calls)\//;
/** Files here have their content's hash in their name. */
const HASHED_FOLDER = 'assets/';
const FILE_EXTENSION = /^\.[a-z]\w{1,11}$/;

const readBuilt = (file: string): Promise<string> =>
  readFile(join(BUILT_APP, file), 'utf8').catch((cause: unknown) => {
    throw new Problem('UNAVAILABLE', { message: 'The web app has not been built.', cause });
  });

/** Serves the built web app. Any path that is not a call or a file is one of its pages. */
@Injectable()
export class WebAppRoutes {
  constructor(
    private readonly serviceClient: ServiceClient,
    private readonly settings: AppSettings,
    private readonly site: Site,
  ) {}

  async mount(fastify: FastifyInstance): Promise<void> {
    await fastify.register(staticFiles, {
      root: BUILT_APP,
      serve: false,
      preCompressed: true,
      suppressWarning: true,
    });

    fastify.get<{ Params: { rid: string } }>('/need/:rid', async ({ params }, reply) => {
      const need = await this.serviceClient.callIfPrompt('getNeed', params);
      const page = await this.page(reply);
      return need ? withSharePreview(page, need, this.settings.PUBLIC_URL, this.site) : page;
    });

    fastify.get(SITE_LOGO_PATH, (_, reply) => {
      const { type, bytes } = found(this.site.logo);
      // Mails show it too, from their readers' own sites.
      reply.header('cross-origin-resource-policy', 'cross-origin');
      return reply.type(type).header('cache-control', 'public, max-age=3600').send(bytes);
    });

    fastify.get('/manifest.json', async () =>
      brandedManifest(JSON.parse(await readBuilt('manifest.json')) as object, this.site),
    );

    fastify.get<{ Params: { '*': string } }>('/*', ({ params: { '*': path } }, reply) => {
      if (API_PATH.test(path)) throw unknownRoute();
      if (!FILE_EXTENSION.test(extname(path))) return this.page(reply);
      const forever = { immutable: true, maxAge: '1y' };
      return reply.sendFile(path, path.startsWith(HASHED_FOLDER) ? forever : {});
    });
  }

  private async page(reply: FastifyReply): Promise<string> {
    const page = brandedPage(await readBuilt('index.html'), this.site);
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
    return page;
  }
}
