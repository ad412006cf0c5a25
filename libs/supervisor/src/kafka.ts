import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LOOPBACK } from './ports.js';
import {
  findDocker,
  findProgram,
  isExecutable,
  LOCAL_DIR,
} from '@veersetu/platform/programs/find-program';
import { type LocalStore, type Place, startStore } from './store.js';

const JARS = join(LOCAL_DIR, 'kafka');
const JARS_IN_IMAGE = '/opt/kafka/libs';
const CLUSTER_ID = 'dmVlcnNldHUtbG9jYWwtMQ';
const STARTED = 'Kafka Server started';

// A broker for one small system: it should start fast and stay small, not reach peak throughput.
const JVM_OPTIONS = '-Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1';

const FORMAT_AND_SERVE = `
  java=$1 jars=$2 folder=$3
  [ -f "$folder/data/meta.properties" ] ||
    "$java" ${JVM_OPTIONS} -cp "$jars/*" kafka.tools.StorageTool format \\
      --cluster-id ${CLUSTER_ID} --config "$folder/server.properties" || exit
  exec "$java" ${JVM_OPTIONS} -cp "$jars/*" kafka.Kafka "$folder/server.properties"`;

/** A Java that `npm start` installed comes first: it did so because the machine's is too old. */
function findJava(): string | undefined {
  if (!existsSync(JARS)) return undefined;
  return [join(LOCAL_DIR, 'java/bin/java')].find(isExecutable) ?? findProgram('java');
}

/** Why no local broker can be started, or undefined if one can. */
export function whyNoKafka(): string | undefined {
  if (findJava() ?? findDocker()) return undefined;
  return 'Kafka is not installed: `npm test` or `npm start -- --split` installs it';
}

function properties({ folder, host, ports }: Place<'broker' | 'controller'>): string {
  return Object.entries({
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.voters': `1@${LOOPBACK}:${ports.controller}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `PLAINTEXT://${host}:${ports.broker},CONTROLLER://${host}:${ports.controller}`,
    'advertised.listeners': `PLAINTEXT://${LOOPBACK}:${ports.broker},CONTROLLER://${LOOPBACK}:${ports.controller}`,
    // Kafka reads this file as Latin-1, so other characters of a path go in as escapes.
    'log.dirs': join(folder, 'data').replace(
      /[^ -[\]-~]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
    'auto.create.topics.enable': false,
    'group.initial.rebalance.delay.ms': 0,
    'offsets.topic.num.partitions': 1,
    'offsets.topic.replication.factor': 1,
    'transaction.state.log.num.partitions': 1,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'log.cleaner.dedupe.buffer.size': 8 * 1024 * 1024,
  })
    .map(([name, value]) => `${name}=${String(value)}\n`)
    .join('');
}

/** Apache Kafka as one KRaft node. */
export function startKafka(folder: string): Promise<LocalStore> {
  const java = findJava();
  return startStore(
    {
      name: 'Kafka',
      ports: ['broker', 'controller'],
      program: java && '/bin/sh',
      docker: { image: 'apache/kafka:4.1.1', entrypoint: '/bin/sh' },
      async args(place) {
        await writeFile(join(place.folder, 'server.properties'), properties(place));
        const runtime = java ? [java, JARS] : ['java', JARS_IN_IMAGE];
        return ['-c', FORMAT_AND_SERVE, 'sh', ...runtime, place.folder];
      },
      // The port opens before the broker can lead a partition, and only the log tells when it can.
      async probe() {
        const log = await readFile(join(folder, 'output.log'), 'utf8');
        if (!log.includes(STARTED)) throw new Error('Kafka has not started yet');
      },
      url: ({ broker }) => `${LOOPBACK}:${broker}`,
    },
    folder,
  );
}
