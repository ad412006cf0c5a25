import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { Problem } from '../calls/problem.js';
import { Log } from '../logs/log.js';
import { Metrics } from '../metrics/metrics.js';
import { ServiceSettings } from '../settings/settings.js';

const MEGABYTE = 1024 ** 2;
/** The log warns from this many times MIN_FREE_DISK_MB. */
const WARN_AT = 4;

/** MongoDB dies on a full disk, so files are refused while there is still room for requests and yeses. */
@Injectable()
export class DiskSpace {
  constructor(
    @InjectConnection() private readonly connection: Connection,
    private readonly settings: ServiceSettings,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    metrics.gauge(
      'disk_free_bytes',
      'Free space, and the least for an upload',
      'kind',
      async (): Promise<Record<string, number>> => {
        const free = await this.freeBytes();
        return free === undefined ? {} : { free, least: this.leastBytes };
      },
    );
  }

  async requireRoom(): Promise<void> {
    const free = await this.freeBytes().catch(() => undefined);
    if (free === undefined || free >= WARN_AT * this.leastBytes) return;
    const refused = free < this.leastBytes;
    this.log[refused ? 'error' : 'warn'](
      { freeMegabytes: Math.floor(free / MEGABYTE), refused },
      "MongoDB's disk is nearly full",
    );
    if (refused) throw new Problem('STORAGE_FULL');
  }

  private get leastBytes(): number {
    return this.settings.MIN_FREE_DISK_MB * MEGABYTE;
  }

  /** Undefined where a managed MongoDB does not say. */
  private async freeBytes(): Promise<number | undefined> {
    const stats: { fsTotalSize?: number; fsUsedSize?: number } | undefined =
      await this.connection.db?.stats();
    return stats?.fsTotalSize ? stats.fsTotalSize - (stats.fsUsedSize ?? 0) : undefined;
  }
}
