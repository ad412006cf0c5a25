import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findInstaller, installedIn, installFromConda } from './conda.js';
import { ask, hasDockerEngine, LOCAL, onPath, say, SetupError, step } from './shell.js';

const OLDEST_JAVA = 17;
const JARS = join(LOCAL, 'kafka');
const COPY_JARS = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';

const javaVersion = () => Number(/version "(\d+)/.exec(ask('java', '-version') ?? '')?.[1] ?? 0);

function install() {
  const machineHasTools = onPath('mvn') && javaVersion() >= OLDEST_JAVA;
  if (!machineHasTools) {
    if (installedIn('java').length === 0 && !findInstaller() && hasDockerEngine()) return;
    installFromConda('java', ['openjdk=21', 'maven']);
  }
  const draft = `${JARS}.partial`;
  rmSync(draft, { recursive: true, force: true });
  step(
    'Installing Apache Kafka into .local/kafka',
    [
      machineHasTools ? 'mvn' : join(LOCAL, 'java/bin/mvn'),
      ...['--batch-mode', '--quiet', '--file', 'tools/setup/kafka.pom.xml', COPY_JARS],
      ...['-DincludeScope=runtime', `-DoutputDirectory=${draft}`],
    ],
    machineHasTools ? {} : { JAVA_HOME: join(LOCAL, 'java/lib/jvm') },
  );
  renameSync(draft, JARS);
}

/** @param {'needed' | 'wanted'} need */
export function installKafka(need) {
  if (existsSync(JARS)) return;
  try {
    install();
  } catch (error) {
    if (need === 'needed' || !(error instanceof SetupError)) throw error;
    say(`${error.message}\nKafka could not be installed, so its tests will be skipped.`);
  }
}
