import { Site } from '@veersetu/directories/site';
import { SECOND } from '@veersetu/domain/time/durations';
import type { Browser, Page } from 'puppeteer-core';
import { certificateText, type CertifiedDonation } from './certificate-text.js';
import { fillIn, loadFonts } from './fill-in.js';
import { drawQrCode } from './qr-code.js';
import { blankCertificate } from './template.js';

const ANSWER_WITHIN = 60 * SECOND;

export class NoChromiumError extends Error {
  constructor() {
    super('Certificates wait for Chromium. Install it or Chrome, or set CHROME_PATH to one.');
  }
}

/** Prints certificates one at a time, on one page of one browser that it keeps open. */
export class CertificateRenderer {
  private browser: Browser | undefined;
  private page: Page | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  /** The browser is looked for at each launch, so one that is installed later is found. */
  constructor(
    private readonly findBrowser: () => string | undefined,
    private readonly site = new Site(),
  ) {}

  get browserPid(): number | undefined {
    return this.browser?.process()?.pid;
  }

  render(donation: CertifiedDonation, verifyUrl: string): Promise<Buffer> {
    return this.inTurn(async () => {
      try {
        const page = await this.warmPage();
        await page.evaluate(
          fillIn,
          certificateText(donation, this.site.name),
          drawQrCode(verifyUrl),
        );
        return Buffer.from(await page.pdf({ preferCSSPageSize: true, waitForFonts: false }));
      } catch (error) {
        await this.discardBrowser();
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.discardBrowser());
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async warmPage(): Promise<Page> {
    if (this.page && this.browser?.connected) return this.page;
    await this.discardBrowser();
    this.browser = await this.launch();
    const page = await this.browser.newPage();
    await page.setJavaScriptEnabled(false);
    await page.setOfflineMode(true);
    await page.setContent(await blankCertificate(this.site.logo));
    await page.evaluate(loadFonts);
    return (this.page = page);
  }

  private async launch(): Promise<Browser> {
    const executablePath = this.findBrowser();
    if (!executablePath) throw new NoChromiumError();
    // Loaded here, so that start-up does not pay for it.
    const { launch } = await import('puppeteer-core');
    return launch({
      executablePath,
      // Over a pipe, the browser opens no port and ends when this process does.
      pipe: true,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      protocolTimeout: ANSWER_WITHIN,
      args: [
        '--disable-gpu',
        '--disable-component-update',
        '--host-resolver-rules=MAP * ~NOTFOUND',
        // Chromium cannot sandbox itself as root.
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    });
  }

  private async discardBrowser(): Promise<void> {
    const { browser } = this;
    this.browser = this.page = undefined;
    await browser?.close().catch(() => browser.process()?.kill('SIGKILL'));
  }
}
