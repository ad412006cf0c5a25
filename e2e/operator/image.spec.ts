import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { removeFolder, scratchFolder, withKafka } from '@veersetu/testing/stores';
import { Cluster } from '../chaos/cluster.js';
import { runChaos, SHORT } from '../chaos/run.js';
import { ROOT, STARTS_WITHIN } from './operator.js';

jest.setTimeout(3 * STARTS_WITHIN);

withKafka(describe)("the images' contents, outside Docker", () => {
  let folder: string;
  let image: string;
  let cluster: Cluster;

  beforeAll(async () => {
    folder = await scratchFolder();
    image = join(folder, 'image');
    cluster = new Cluster(image, folder);
    execFileSync(process.execPath, [join(ROOT, 'tools/image/assemble.js'), image]);
    await cluster.start();
  });
  afterAll(() => cluster[Symbol.asyncDispose]().then(() => removeFolder(folder)));

  it('serve the web app, and hold no sources or build tools', async () => {
    const page = await (await fetch(cluster.url)).text();
    const script = await fetch(new URL(/<script[^>]* src="(.+?)"/.exec(page)![1]!, cluster.url));
    expect(script.headers.get('content-type')).toContain('javascript');
    for (const path of ['gateway/src', 'node_modules/nx', 'node_modules/jest']) {
      expect(existsSync(join(image, path))).toBe(false);
    }
  });

  it('lose nothing in a short chaos run', async () => {
    const report = await runChaos(cluster, SHORT, () => undefined);
    expect(report).toMatchObject({ lost: 0, broken: [] });
    expect(report.acknowledged).toBeGreaterThanOrEqual(SHORT.operations);
  });
});
