import { extname } from 'node:path';
import staticFiles from '@fastify/static';
import { Injectable } from '@nestjs/common';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { Site } from '@veersetu/directories/site';
import { SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';
import { found, unknownRoute } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { brandedManifest } from './branding.js';
import { BUILT_APP, readBuiltJson } from './built-app.js';
import { PageRenderer } from './page.renderer.js';
import { withSharePreview } from './share-preview.js';

const API_PATH = /^(v\d|api|health|calls)\//;
/** Files here have their content's hash in their name. */
const HASHED_FOLDER = 'assets/';
const FILE_EXTENSION = /^\.[a-z]\w{1,11}$/;

interface AlertLink {
  Params: { rid?: string };
  Querystring: { t?: string; r?: string };
}

const sendPage = (reply: FastifyReply, page: string): FastifyReply =>
  reply.type('text/html; charset=utf-8').header('cache-control', 'private, no-cache').send(page);

/** Serves the built web app. Any path that is not a call or a file is one of its pages. */
@Injectable()
export class WebAppRoutes {
  constructor(
    private readonly serviceClient: ServiceClient,
    private readonly settings: AppSettings,
    private readonly site: Site,
    private readonly pages: PageRenderer,
  ) {}

  async mount(fastify: FastifyInstance): Promise<void> {
    await fastify.register(staticFiles, {
      root: BUILT_APP,
      serve: false,
      preCompressed: true,
      suppressWarning: true,
    });

    fastify.get<{ Params: { rid: string } }>('/need/:rid', async ({ params, headers }, reply) => {
      const need = await this.serviceClient.callIfPrompt('getNeed', params);
      const page = await this.pages.render(headers, 'need', need);
      const { PUBLIC_URL } = this.settings;
      return sendPage(reply, need ? withSharePreview(page, need, PUBLIC_URL, this.site) : page);
    });

    for (const path of ['/ATD', '/ATD/:rid']) {
      fastify.get<AlertLink>(path, async ({ params, query, headers }, reply) => {
        const need = await this.needBehind(params.rid ?? query.r, query.t);
        return sendPage(reply, await this.pages.render(headers, 'accept', need));
      });
    }

    fastify.get(SITE_LOGO_PATH, (_, reply) => {
      const { type, bytes } = found(this.site.logo);
      // Mails show it too, from their readers' own sites.
      reply.header('cross-origin-resource-policy', 'cross-origin');
      return reply.type(type).header('cache-control', 'public, max-age=3600').send(bytes);
    });

    fastify.get('/manifest.json', async () =>
      brandedManifest(await readBuiltJson('manifest.json'), this.site),
    );

    fastify.get<{ Params: { '*': string } }>('/*', async ({ params, headers }, reply) => {
      const path = params['*'];
      if (API_PATH.test(path)) throw unknownRoute();
      if (!FILE_EXTENSION.test(extname(path)))
        return sendPage(reply, await this.pages.render(headers, path ? undefined : 'login'));
      const forever = { immutable: true, maxAge: '1y' };
      return reply.sendFile(path, path.startsWith(HASHED_FOLDER) ? forever : {});
    });
  }

  /** Only its public side, since mail scanners and link previews open an alert's link too. */
  private async needBehind(rid?: string, token?: string): Promise<Need | null> {
    if (rid) return this.serviceClient.callIfPrompt('getNeed', { rid });
    return token ? this.serviceClient.callIfPrompt('getNeedByToken', { token }) : null;
  }
}
