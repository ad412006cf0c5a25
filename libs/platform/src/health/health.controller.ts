import { Controller, Get } from '@nestjs/common';
import { Problem } from '../calls/problem.js';

/** Named checks, each of which says whether one thing that the app needs is working. */
export abstract class Readiness {
  abstract readonly checks: Record<string, () => boolean | Promise<boolean>>;
}

@Controller('health')
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('live')
  live(): { status: 'ok' } {
    return { status: 'ok' };
  }

  @Get('ready')
  async ready(): Promise<{ status: 'ok' }> {
    const results = await Promise.all(
      Object.entries(this.readiness.checks).map(async ([name, check]) => ({
        name,
        works: await Promise.try(check).catch(() => false),
      })),
    );
    const down = results.filter(({ works }) => !works).map(({ name }) => name);
    if (down.length > 0) throw new Problem('UNAVAILABLE', { message: `Down: ${down.join(', ')}.` });
    return { status: 'ok' };
  }
}
