import { openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AppName } from '@veersetu/contracts/call';
import { type Child, startChild } from '@veersetu/supervisor/child';
import { freePorts, LOOPBACK } from '@veersetu/supervisor/ports';
import type { Env } from '@veersetu/platform/programs/find-program';

const PROBE_EVERY_MS = 500;
/** As in the manifests. */
const PROBE_TIMEOUT_MS = 5000;

/** The command line that runs an app with these settings. */
export type Launcher = (app: AppName, env: Env) => string[];

/** One process of an app. Like a pod, it gets a new address at each start, and is probed. */
export class Replica {
  inService = false;
  ports = { http: 0, metrics: 0 };
  private child?: Child;
  private readonly output: number;

  constructor(
    readonly app: AppName,
    /** Replace it to have the next start run another build. */
    public launcher: Launcher,
    private readonly env: () => Env,
    readonly log: string,
  ) {
    this.output = openSync(log, 'a');
  }

  async start() {
    this.ports = await freePorts(['http', 'metrics']);

    const ports = { PORT: String(this.ports.http), METRICS_PORT: String(this.ports.metrics) };
    const env = { ...this.env(), ...ports };
    const child = startChild(this.launcher(this.app, env), { output: this.output, env });
    this.child = child;
    await child
      .ready(() => this.answers('live'))
      .catch((cause) => Promise.reject(new Error(`No start: see ${this.log}`, { cause })));
    this.inService = true;
    void this.followProbe(child);
  }

  async answers(check: 'live' | 'ready' | 'serving') {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS * Number(this.env().TIME_LIMIT_FACTOR));
    const reply = await fetch(`http://${LOOPBACK}:${this.ports.http}/health/${check}`, { signal });
    await reply.arrayBuffer();
    return reply.ok;
  }

  /** The lines of our metrics that match. */
  async samples(pattern: RegExp) {
    const text = await (await fetch(`http://${LOOPBACK}:${this.ports.metrics}/metrics`)).text();
    return text.split('\n').filter((it) => it.startsWith('veersetu_') && pattern.test(it));
  }

  get pid() {
    return this.child!.identity!.pid;
  }

  async end(signal: 'SIGKILL' | 'SIGTERM') {
    const { child } = this;
    if (!child) return;
    if (signal === 'SIGTERM') await child.stop();
    else process.kill(this.pid, signal);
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
