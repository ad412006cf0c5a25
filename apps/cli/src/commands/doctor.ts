import { dataFolder, givenSettings } from '../data-dir/folders.js';
import { findRunning } from '../data-dir/running.js';
import { readSecrets } from '../data-dir/secrets.js';
import * as doctor from '../doctor/examinations.js';

const NAME_WIDTH = 9;

/** Looks at what the settings name, and at the local stores of a system that is running. */
export async function examine(recipient: string | undefined): Promise<void> {
  const given = givenSettings();
  const folder = dataFolder(given);
  const running = await findRunning(folder);
  const env = { ...(await readSecrets(folder)), ...given, ...running?.addresses };
  const mailTo = recipient ?? (running?.inboxUrl && 'doctor@veersetu.localhost');
  const parts: [string, string | undefined, (setting: string) => Promise<string>][] = [
    ['MongoDB', env.MONGO_URL, doctor.examineMongo],
    ['Redis', env.REDIS_URL, doctor.examineRedis],
    ['Kafka', env.KAFKA_BROKERS, (brokers) => doctor.examineKafka(brokers, env)],
    ['Mail', env.SMTP_URL, () => doctor.examineMail(env, mailTo)],
    ['Services', env.AUTH_URL, () => doctor.examineServices(env)],
    ['Chromium', 'always', () => doctor.examineChromium(env)],
  ];

  for (const [name, setting, look] of parts) {
    const line = setting
      ? await look(setting).then(
          (finding) => `ok      ${finding}`,
          (error: unknown) => {
            process.exitCode = 1;
            return `FAILED  ${(error as Error).message}`;
          },
        )
      : `-       ${running ? 'not used' : 'not checked: no setting names it, and VeerSetu is not running'}`;
    console.log(`${name.padEnd(NAME_WIDTH)} ${line}`);
  }
}
