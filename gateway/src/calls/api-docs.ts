import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { openApiDocument } from '@veersetu/contracts/openapi';
import type { FastifyInstance } from 'fastify';

/** The API's description, and a page for reading and trying it that loads nothing from elsewhere. */
export async function serveApiDocs(fastify: FastifyInstance, publicUrl: string): Promise<void> {
  // Few replicas are ever asked for it, so none spends its start on building it.
  let document: Record<string, unknown> | undefined;
  const describe = (): Record<string, unknown> => (document ??= { ...openApiDocument(publicUrl) });
  fastify.get('/openapi.json', describe);
  let forPartners: object | undefined;
  fastify.get(
    '/openapi-partners.json',
    () => (forPartners ??= openApiDocument(publicUrl, 'partners')),
  );
  const specification = { document: {} as StaticDocumentSpec['document'] };
  await fastify.register(swagger, { mode: 'static', specification });
  await fastify.register(swaggerUi, {
    routePrefix: '/docs',
    transformSpecification: describe,
    theme: { title: 'VeerSetu API' },
    uiConfig: { layout: 'BaseLayout', docExpansion: 'list', filter: true },
  });
}
