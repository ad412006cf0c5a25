import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { identify, isRunning, type ProcessIdentity } from '@veersetu/supervisor/process-identity';
import { freePort } from '@veersetu/supervisor/ports';
import { MailpitReader } from '@veersetu/testing/mail-reader';
import { TextReader } from '@veersetu/testing/text-reader';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** A developer's own settings must not point these tests at real stores. */
const SETTINGS =
  /_URL$|^(KAFKA_BROKERS|DATA_DIR|METRICS_PORT|HOST|NAMESPACE|SERVICE_SECRET|ENCRYPTION_KEYS)$/;

/** A start may have to build first, on a busy machine. */
export const STARTS_WITHIN = 240_000;

type Settings = Record<string, string>;

function descendantsOf(root: number): ProcessIdentity[] {
  const all = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = [root];
  for (const parent of family) family.push(...all.filter((p) => p[1] === parent).map((p) => p[0]!));
  return family.flatMap((pid) => identify(pid) ?? []);
}

/** One command, in a process group of its own as a terminal would run it. */
export class Command {
  output = '';
  readonly pid: number;
  readonly exitCode: Promise<number | null>;
  private ended = false;
  private onOutput = (): unknown => undefined;

  constructor(args: string[], settings: Settings, { program = 'npm', cwd = ROOT } = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name));
    const env = { ...Object.fromEntries(inherited), TIME_LIMIT_FACTOR: '10', ...settings };
    const npm = spawn(program, args, { cwd, env, detached: true, stdio: 'pipe' });
    for (const stream of [npm.stdout, npm.stderr]) {
      stream.on('data', (text) => {
        this.output += text;
        this.onOutput();
      });
    }
    this.pid = npm.pid!;
    this.exitCode = once(npm, 'close').then(([code]) => {
      this.ended = true;
      return code;
    });
  }

  printed(text: string): Promise<this> {
    return new Promise((resolve, reject) => {
      this.onOutput = () => this.output.includes(text) && resolve(this);
      this.onOutput();
      void this.exitCode.then(() => reject(new Error(`It never said "${text}":\n${this.output}`)));
    });
  }

  get mail(): MailpitReader {
    return new MailpitReader(/Mail +(http\S+)/.exec(this.output)![1]!);
  }

  get texts(): TextReader {
    return new TextReader(/Phones +(http\S+)/.exec(this.output)![1]!);
  }

  processes(): ProcessIdentity[] {
    return descendantsOf(this.pid);
  }

  async pressCtrlC(): Promise<void> {
    if (!this.ended) process.kill(-this.pid, 'SIGINT');
    await this.exitCode;
  }
}

/** Someone with a clone, a port and a data folder. */
export class Operator {
  private readonly commands: Command[] = [];

  private constructor(
    readonly port: number,
    readonly dataDir: string,
  ) {}

  static async create(): Promise<Operator> {
    return new Operator(await freePort(), await scratchFolder());
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  npm(args: string[], settings: Settings = {}): Command {
    const own = { PORT: String(this.port), DATA_DIR: this.dataDir };
    const command = new Command(['--silent', ...args], { ...own, ...settings });
    this.commands.push(command);
    return command;
  }

  start(flags: string[] = [], settings: Settings = {}): Promise<Command> {
    return this.npm(['start', '--', ...flags], settings).printed('Press Ctrl-C to stop.');
  }

  /** Runs a command to its end. */
  async run(args: string[], settings?: Settings): Promise<{ code: number | null; output: string }> {
    const command = this.npm(args, settings);
    return { code: await command.exitCode, output: command.output };
  }

  cli(...args: string[]): ReturnType<Operator['run']> {
    return this.run(['run', 'cli', '--', ...args]);
  }

  storeProcess(store: string): ProcessIdentity {
    return JSON.parse(readFileSync(join(this.dataDir, store, 'last-run.json'), 'utf8')).process;
  }

  appProcesses(): ProcessIdentity[] {
    return JSON.parse(readFileSync(join(this.dataDir, 'running.json'), 'utf8')).apps;
  }

  async leave(): Promise<void> {
    await Promise.all(this.commands.map((command) => command.pressCtrlC().catch(() => undefined)));
    await removeFolder(this.dataDir);
  }
}

export const stillRunning = (processes: ProcessIdentity[]): ProcessIdentity[] =>
  processes.filter(isRunning);
