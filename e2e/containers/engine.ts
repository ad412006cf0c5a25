import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { AppName } from '@veersetu/contracts/call';
import type { Env } from '@veersetu/platform/programs/find-program';
import { parseAllDocuments } from 'yaml';
import { mainOf } from '../chaos/cluster.js';

const TARGETS = { app: 'veersetu:check', certificate: 'veersetu-certificate:check' };
/** These name this machine's programs, and the images have their own. */
const NOT_PASSED = ['PATH', 'CHROME_PATH', 'NODE_OPTIONS'];

/** An app's memory limit in the manifests, in MiB. */
export function memoryLimitOf(app: AppName) {
  const [deployment] = parseAllDocuments(readFileSync(`k8s/base/${app}.yaml`, 'utf8'));
  return Number(
    /^(\d+)Mi$/.exec(
      deployment!.toJS().spec.template.spec.containers[0].resources.limits.memory,
    )![1],
  );
}

/** Docker or Podman, which take the same arguments. */
export class Engine {
  constructor(private readonly program: string) {}

  build(base?: string) {
    for (const [target, tag] of Object.entries(TARGETS)) {
      const from = base ? ['--build-arg', `BASE=${base}`] : [];
      execFileSync(
        this.program,
        ['build', '--network=host', ...from, '--target', target, '--tag', tag, '.'],
        { stdio: 'inherit' },
      );
    }
  }

  /** As confined as the manifests' pods, but on this machine's network, where the stores are. */
  launcher = (app: AppName, env: Env) => [
    // The engine is found and set up by this process's variables, and the app gets only its settings.
    ...['env', ...this.ownVariables(env), this.program, 'run', '--rm', '--name', this.nameOf(app)],
    ...['--read-only', '--tmpfs=/tmp', '--cap-drop=ALL', '--security-opt=no-new-privileges'],
    ...[`--memory=${memoryLimitOf(app)}m`, `--memory-swap=${memoryLimitOf(app)}m`],
    ...['--network=host', '--env=HOST=127.0.0.1', '--env=METRICS_HOST=127.0.0.1'],
    ...Object.keys(env)
      .filter((name) => env[name] && !NOT_PASSED.includes(name))
      .map((name) => `--env=${name}`),
    ...[TARGETS[app === 'certificate' ? app : 'app'], 'node', mainOf(app)],
  ];

  /** Runs a shell script in an app's container, as the app's user. */
  exec(app: AppName, script: string) {
    return execFileSync(this.program, ['exec', this.nameOf(app), 'sh', '-c', script])
      .toString()
      .trim();
  }

  removeAll(apps: AppName[]) {
    execFileSync(this.program, ['rm', '--force', ...apps.map((app) => this.nameOf(app))], {
      stdio: 'ignore',
    });
  }

  private ownVariables(env: Env) {
    return Object.entries(process.env)
      .filter(([name]) => /^(HOME$|XDG_|DOCKER_|CONTAINERS?_)/.test(name) && !(name in env))
      .map(([name, value]) => `${name}=${value}`);
  }

  private nameOf(app: AppName) {
    return `veersetu-check-${process.pid}-${app}`;
  }
}
