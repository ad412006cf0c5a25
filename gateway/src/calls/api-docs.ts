import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { openApiDocument } from '@veersetu/contracts/openapi';
import type { FastifyInstance } from 'fastify';

/** The API's description, and a page for reading and trying it that loads nothing from elsewhere. */
export async function serveApiDocs(fastify: FastifyInstance, publicUrl: string): Promise<void> {
  const document = openApiDocument(publicUrl) as StaticDocumentSpec['document'];
  fastify.get('/openapi.json', () => document);
  await fastify.register(swagger, { mode: 'static', specification: { document } });
  await fastify.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'VeerSetu API' },
    uiConfig: { layout: 'BaseLayout', docExpansion: 'list', filter: true },
  });
}
