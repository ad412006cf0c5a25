// What the session check is measured against: a Fastify route that does one Redis read.
import fastify from 'fastify';
import { Redis } from 'ioredis';

const redis = new Redis(process.argv[2] ?? '');
const app = fastify().post('/v1/p-version', async () => ({ message: await redis.get('bench') }));
process.on('disconnect', () => process.exit());
process.send?.(await app.listen({ port: 0, host: '127.0.0.1' }));
