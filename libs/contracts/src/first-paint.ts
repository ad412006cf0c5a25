/** What the web app's build tells the gateway, in `first-paint.json`. Paths are within the build. */
export interface FirstPaint {
  /** The folder of `LANGUAGE/FEATURE.json`. */
  catalogues: string;
  /** The markup of a need, with `{{blanks}}`. */
  need: string;
  screens: Record<'login' | 'need' | 'accept', { scripts: string[]; texts: string[] }>;
}
