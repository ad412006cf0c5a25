import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { calls } from '@veersetu/contracts/calls';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { nextTown } from '@veersetu/testing/towns';
import { removeFolder, scratchFolder, withKafka } from '@veersetu/testing/stores';
import { builtIn, Cluster } from '../chaos/cluster.js';
import { runChaos, SHORT } from '../chaos/run.js';
import { Ledger } from '../chaos/ledger.js';
import { eventually } from '../chaos/patience.js';
import { People } from '../chaos/people.js';
import type { Replica } from '../chaos/replica.js';
import { formIn } from '../chaos/story.js';
import { ROOT, STARTS_WITHIN } from './operator.js';

jest.setTimeout(3 * STARTS_WITHIN);

withKafka(describe)("the images' contents, outside Docker", () => {
  let folder: string;
  let image: string;
  let cluster: Cluster;

  beforeAll(async () => {
    folder = await scratchFolder();
    image = join(folder, 'image');
    cluster = new Cluster(builtIn(image), folder);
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

  it('lose no field, event or call while the next release runs beside them', async () => {
    const next = builtIn(image, '--import', join(ROOT, 'e2e/operator/next-release.js'));
    async function upgrade(replica: Replica) {
      await replica.end('SIGKILL');
      replica.launcher = next;
      await replica.start();
    }
    const [oldRequest, newRequest] = cluster.of('request');
    const people = new People(cluster, new Ledger(), nextTown());
    const [family] = await Promise.all([people.joinByMail(), upgrade(newRequest!)]);
    const { rid } = expectCode(
      await family.call('requestBlood', formIn(people), await jpegFile()),
      'SUBMITTED',
    );

    Object.assign(calls, { thankDonors: { service: 'request', style: 'internal' } });
    async function callAt({ ports }: Replica, name: any, input: object) {
      const client = ServiceClient.from({
        ...cluster.env,
        REQUEST_URL: `http://127.0.0.1:${ports.http}`,
      });
      return client
        .call(name, input, { uid: family.uid, role: 'USER', credentialId: 'any' })
        .finally(() => client.close());
    }
    await expect(callAt(oldRequest!, 'thankDonors', { rid })).rejects.toMatchObject({
      code: 'UNAVAILABLE',
    });
    await callAt(newRequest!, 'thankDonors', { rid });

    await callAt(oldRequest!, 'amendRequest', { rid, bloodUnit: 3 });
    expect(await cluster.collection('request', 'requests').findOne({ _id: rid })).toMatchObject({
      units: 3,
      thanked: true,
    });

    const inbox = cluster.collection('partner', 'inbox');
    await eventually('the new event to wait', () =>
      inbox.findOne({ type: 'request.thanked', state: 'retrying' }),
    );
    // Replicas share the retries, so an old one could go on drawing this one.
    const [first, second] = cluster.of('partner');
    await Promise.all([upgrade(first!), second!.end('SIGKILL')]);
    await eventually('the new release to handle it', () =>
      cluster.collection('partner', 'thanks').findOne({ _id: rid }),
    );
  });
});
