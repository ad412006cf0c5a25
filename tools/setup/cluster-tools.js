import { delimiter, join } from 'node:path';
import { installFromConda } from './conda.js';
import { LOCAL, onPath } from './shell.js';

const PACKAGES = {
  'kube-apiserver': 'kubernetes-server',
  kubectl: 'kubernetes-client',
  etcd: 'etcd',
  'docker-compose': 'docker-compose',
};

/** What the tests check k8s/ and the compose file with. None of it needs a Docker engine. */
export function installClusterTools() {
  const missing = Object.entries(PACKAGES).filter(([program]) => !onPath(program));
  installFromConda(
    'cluster',
    missing.map(([, spec]) => spec),
  );
  process.env.PATH = [process.env.PATH, join(LOCAL, 'cluster/bin')].join(delimiter);
}
