import { execFile } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startChild } from '@veersetu/supervisor/child';
import { freePorts, LOOPBACK } from '@veersetu/supervisor/ports';

/** A real Kubernetes API server with no nodes: it judges manifests, and runs nothing. */
export async function startApiServer(folder: string) {
  const ports = await freePorts(['etcd', 'peer', 'api']);
  const [etcdUrl, peerUrl] = [ports.etcd, ports.peer].map((port) => `http://${LOOPBACK}:${port}`);
  const [key, tokens, config] = ['key.pem', 'tokens.csv', 'config'].map((it) => join(folder, it));
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(key!, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(tokens!, `${token},tester,tester,system:masters\n`);
  // An empty one, so that a developer's own cluster is never asked.
  writeFileSync(config!, '');

  const output = openSync(join(folder, 'output.log'), 'a');
  const etcd = startChild(
    [
      ...['etcd', `--data-dir=${folder}/etcd`, `--listen-peer-urls=${peerUrl}`],
      ...[`--listen-client-urls=${etcdUrl}`, `--advertise-client-urls=${etcdUrl}`],
    ],
    { output },
  );
  const api = startChild(
    [
      ...['kube-apiserver', `--etcd-servers=${etcdUrl}`, `--cert-dir=${folder}`],
      ...[`--bind-address=${LOOPBACK}`, `--advertise-address=${LOOPBACK}`],
      ...[`--secure-port=${ports.api}`, `--token-auth-file=${tokens}`],
      ...[`--service-account-key-file=${key}`, `--service-account-signing-key-file=${key}`],
      ...['--service-account-issuer=test', '--service-cluster-ip-range=10.96.0.0/16'],
      '--endpoint-reconciler-type=none',
    ],
    { output },
  );
  const access = [
    ...[`--kubeconfig=${config}`, `--cache-dir=${folder}/cache`, `--token=${token}`],
    ...[
      `--server=https://${LOOPBACK}:${ports.api}`,
      `--certificate-authority=${folder}/apiserver.crt`,
    ],
  ];
  const kubectl = (...args: string[]) => promisify(execFile)('kubectl', [...access, ...args]);
  await api.ready(() => kubectl('get', '--raw=/readyz'));
  return { kubectl, stop: () => api.stop().then(() => etcd.stop()) };
}
