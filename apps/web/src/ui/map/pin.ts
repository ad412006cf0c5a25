export interface Pin {
  lat: number;
  lon: number;
  title: string;
  text?: string;
  /** Red unless it is `positive`, which is green. */
  variant?: 'positive';
}
