import { openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AppName } from '@veersetu/contracts/call';
import { type Child, startChild } from '@veersetu/supervisor/child';
import { freePorts, LOOPBACK } from '@veersetu/supervisor/ports';
import type { Env } from '@veersetu/platform/programs/find-program';

const PROBE_EVERY_MS = 500;

/** One process of an app. Like a pod, it gets a new address at each start, and is probed. */
export class Replica {
  inService = false;
  ports = { http: 0, metrics: 0 };
  private child?: Child;
  private readonly output: number;

  constructor(
    readonly app: AppName,
    private readonly root: string,
    private readonly env: () => Env,
    readonly log: string,
  ) {
    this.output = openSync(log, 'a');
  }

  async start() {
    this.ports = await freePorts(['http', 'metrics']);
    const folder = this.app === 'gateway' ? 'gateway' : `services/${this.app}`;
    const ports = { PORT: String(this.ports.http), METRICS_PORT: String(this.ports.metrics) };
    const child = startChild([process.execPath, join(this.root, folder, 'dist/main.js')], {
      output: this.output,
      env: { ...this.env(), ...ports },
    });
    this.child = child;
    await child
      .ready(() => this.answers('live'))
      .catch((cause) => Promise.reject(new Error(`No start: see ${this.log}`, { cause })));
    this.inService = true;
    void this.followProbe(child);
  }

  async answers(check: 'live' | 'ready' | 'serving') {
    const reply = await fetch(`http://${LOOPBACK}:${this.ports.http}/health/${check}`);
    await reply.arrayBuffer();
    return reply.ok;
  }

  /** The lines of our metrics that match. */
  async samples(pattern: RegExp) {
    const text = await (await fetch(`http://${LOOPBACK}:${this.ports.metrics}/metrics`)).text();
    return text.split('\n').filter((it) => it.startsWith('veersetu_') && pattern.test(it));
  }

  async end(signal: 'SIGKILL' | 'SIGTERM') {
    const { child } = this;
    if (!child) return;
    if (signal === 'SIGTERM') await child.stop();
    else process.kill(child.identity!.pid, signal);
    await child.ended;
  }

  private async followProbe(child: Child) {
    let ended = false;
    void child.ended.then(() => {
      ended = true;
      this.inService = false;
      this.child = undefined;
    });
    while (!ended) {
      const serving = await this.answers('serving').catch(() => false);
      if (!ended) this.inService = serving;
      await sleep(PROBE_EVERY_MS);
    }
  }
}
