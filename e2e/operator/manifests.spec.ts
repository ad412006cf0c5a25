import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { SERVICE_NAMES, type AppName } from '@veersetu/contracts/call';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';
import { parse, parseAllDocuments } from 'yaml';
import { startApiServer } from './api-server.js';
import { folderOf, namesIn, settingsClassesOf } from './declared-settings.js';
import { ROOT, STARTS_WITHIN } from './operator.js';

jest.setTimeout(STARTS_WITHIN);

const APPS: AppName[] = [...SERVICE_NAMES, 'gateway'];
const OVERLAYS = ['trial', 'managed'];
/** Read by the `veersetu` command and by the search for Chromium, which have no schema. */
const UNDECLARED = ['DATA_DIR', 'CHROME_PATH'];
const KEYS = { SERVICE_SECRET: 's'.repeat(32), ENCRYPTION_KEYS: btoa('k'.repeat(32)) };
/** What the manual tells the operator to put in the Secret. */
const SECRETS: Record<string, Record<string, string>> = {
  trial: KEYS,
  managed: {
    ...KEYS,
    MONGO_URL: 'mongodb+srv://user:password@mongo.example.org',
    REDIS_URL: 'rediss://:password@redis.example.org:6380',
    SMTP_URL: 'smtps://user:password@smtp.example.org',
    KAFKA_USERNAME: 'user',
    KAFKA_PASSWORD: 'password',
  },
};

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const run = (program: string, args: string[], env = {}) =>
  execFileSync(program, args, { cwd: ROOT, env: { PATH: process.env.PATH, ...env } }).toString();

const IMAGE_ENV = Object.fromEntries(
  [...read('Dockerfile').matchAll(/^ENV (.+)/gm)].flatMap(([, line]) =>
    line!.split(' ').map((pair) => pair.split('=')),
  ),
);

async function expectToStart(app: AppName, command: string[], env: Record<string, string>) {
  expect(command).toEqual(['node', `${folderOf(app)}/dist/main.js`]);
  expect(existsSync(join(ROOT, folderOf(app), 'src/main.ts'))).toBe(true);
  for (const Settings of await settingsClassesOf(app)) new Settings({ ...IMAGE_ENV, ...env });
  expect(Boolean(env.KAFKA_BROKERS) || app === 'gateway').toBe(true);
}

async function allSettings() {
  const names = [...UNDECLARED];
  for (const app of APPS) names.push(...namesIn(await settingsClassesOf(app)));
  return [...new Set(names)].sort();
}

describe('a real API server', () => {
  let folder: string;
  let server: Awaited<ReturnType<typeof startApiServer>>;
  const apply = (...args: string[]) =>
    server.kubectl('apply', '--dry-run=server', '--warnings-as-errors', ...args);

  beforeAll(async () => {
    folder = await scratchFolder();
    server = await startApiServer(folder);
    await server.kubectl('apply', '-f', join(ROOT, 'k8s/base/namespace.yaml'));
  });
  afterAll(() => server.stop().then(() => removeFolder(folder)));

  it.each(OVERLAYS)('accepts the %s overlay without a warning', async (overlay) => {
    const { stdout } = await apply('-k', join(ROOT, 'k8s/overlays', overlay));
    for (const app of APPS) expect(stdout).toContain(`deployment.apps/${app} created`);
  });

  it('refuses the same with a pod that may gain privileges', async () => {
    const manifests = run('kubectl', ['kustomize', 'k8s/base']);
    const file = join(folder, 'lax.yaml');
    writeFileSync(file, manifests.replace('Escalation: false', 'Escalation: true'));
    await expect(apply('-f', file)).rejects.toThrow('would violate PodSecurity');
  });
});

describe.each(OVERLAYS)('the %s overlay', (overlay) => {
  let objects: any[];
  const find = (kind: string, name: string) =>
    objects.find((it) => it.kind === kind && it.metadata.name === name);

  beforeAll(() => {
    const text = run('kubectl', ['kustomize', `k8s/overlays/${overlay}`]);
    objects = parseAllDocuments(text).map((document) => document.toJS());
  });

  it('holds no secret', () => {
    expect(objects.map(({ kind }) => kind)).not.toContain('Secret');
  });

  it.each(APPS)('gives %s its command, ports and settings', async (app) => {
    const [container] = find('Deployment', app).spec.template.spec.containers;
    const env = { ...find('ConfigMap', container.envFrom[0].configMapRef.name).data };
    expect(await allSettings()).toEqual(expect.arrayContaining(Object.keys(env)));
    const own = namesIn(await settingsClassesOf(app));
    for (const { name, value, valueFrom } of container.env) {
      expect(own).toContain(name);
      env[name] = value ?? SECRETS[overlay]![valueFrom.secretKeyRef.key] ?? env[name];
    }
    await expectToStart(app, app === 'certificate' ? container.args : container.command, env);

    expect(container.image.includes('certificate')).toBe(app === 'certificate');
    expect(container.ports).toEqual([
      { name: 'http', containerPort: Number(IMAGE_ENV.PORT) },
      { name: 'metrics', containerPort: Number(IMAGE_ENV.METRICS_PORT) },
    ]);
    expect(find('Service', app).spec).toMatchObject({
      selector: { app },
      ports: [{ port: 80, targetPort: 'http' }],
    });
    for (const peer of SERVICE_NAMES)
      expect(env[`${peer.toUpperCase()}_URL`]).toBe(`http://${peer}`);
    expect(find('HorizontalPodAutoscaler', app).spec.scaleTargetRef.name).toBe(app);
    expect(find('PodDisruptionBudget', app).spec.selector.matchLabels).toEqual({ app });
  });
});

it('the compose file gives each app its command, ports and settings', async () => {
  const { services } = parse(run('docker-compose', ['--env-file=/dev/null', 'config'], KEYS));
  for (const app of APPS) {
    const { command, environment, build, ports = [] } = services[app];
    await expectToStart(app, command, environment);
    const own = namesIn(await settingsClassesOf(app));
    expect(own).toEqual(expect.arrayContaining(Object.keys(environment)));
    expect(build.target).toBe(app === 'certificate' ? app : 'app');
    expect(ports).toMatchObject(app === 'gateway' ? [{ target: Number(IMAGE_ENV.PORT) }] : []);
    for (const peer of SERVICE_NAMES) {
      expect(environment[`${peer.toUpperCase()}_URL`]).toBe(`http://${peer}:${IMAGE_ENV.PORT}`);
    }
  }
});

describe('the manual', () => {
  it('has a row in docs/settings.md for every setting, and for nothing else', async () => {
    const firstCells = read('docs/settings.md').match(/^\|[^|]+/gm)!;
    expect(
      firstCells
        .join()
        .match(/[A-Z_]{3,}/g)!
        .sort(),
    ).toEqual(await allSettings());
  });

  it('says what to do for every alert', () => {
    for (const { alert } of parse(read('k8s/alerts.yml')).groups[0].rules) {
      expect(read('docs/operations.md')).toContain(`| \`${alert}\``);
    }
  });
});
