import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Locator } from '@playwright/test';
import { switchLanguage } from '../browser/screens/inspect';
import { textIn } from '../browser/support/texts';

const VIDEOS = join(import.meta.dirname, '../../apps/web/src/features/guides/videos');
const MAX_BYTES = 500_000;
const SHOT_SECONDS = 3;
const LANGUAGES = ['hi', 'en'];

/** A band under the picture keeps the captions off it. */
const FILTER = 'pad=iw:1140:0:0:0x470a18,fps=4,format=yuv420p';

type Scene = 'first' | 'second' | 'third' | 'fourth';

const clock = (shots: number) => new Date(shots * SHOT_SECONDS * 1000).toISOString().slice(11, 23);

/** One guide: shots of the running product in both languages, each scene under its caption. */
export class Film {
  private readonly shots: Scene[] = [];

  constructor(private readonly guide: 'ask' | 'give' | 'certificate') {}

  private frame = (language: string, index: number | string) =>
    test.info().outputPath(`${this.guide}-${language}-${index}.png`);

  /** Takes a shot with a ring around the thing to look at. */
  async shoot(scene: Scene, target: Locator) {
    const page = target.page();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(target).toBeVisible();
    const element = (await target.elementHandle())!;
    for (const language of LANGUAGES) {
      await switchLanguage(page, language);
      await element.evaluate(async (it: HTMLElement) => {
        it.style.cssText = 'outline: 4px solid #f7a81b; outline-offset: 4px';
        await document.fonts.ready;
        it.scrollIntoView({ block: 'center' });
      });
      await page.screenshot({ path: this.frame(language, this.shots.length) });
    }
    await element.evaluate((it: HTMLElement) => (it.style.cssText = ''));
    this.shots.push(scene);
  }

  save() {
    mkdirSync(VIDEOS, { recursive: true });
    for (const language of LANGUAGES) {
      const path = join(VIDEOS, `${this.guide}.${language}`);
      execFileSync('ffmpeg', [
        ...[
          '-y',
          '-loglevel',
          'error',
          '-framerate',
          `1/${SHOT_SECONDS}`,
          '-i',
          this.frame(language, '%d'),
        ],
        ...[
          '-vf',
          FILTER,
          '-c:v',
          'libx264',
          '-crf',
          '28',
          '-movflags',
          '+faststart',
          `${path}.mp4`,
        ],
      ]);
      expect(statSync(`${path}.mp4`).size).toBeLessThan(MAX_BYTES);
      const cues = [...new Set(this.shots)].map((scene) => {
        const [from, to] = [this.shots.indexOf(scene), this.shots.lastIndexOf(scene) + 1];
        return `${clock(from)} --> ${clock(to)}\n${textIn(language, 'guides', `${this.guide}.${scene}`)}\n`;
      });
      writeFileSync(`${path}.vtt`, ['WEBVTT\n', ...cues].join('\n'));
    }
  }
}
