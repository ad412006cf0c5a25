import { afterAll, describe, expect, it } from '@jest/globals';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { readPdf, type ReadPdf } from '@veersetu/testing/pdf';
import { CertificateRenderer, NoChromiumError } from './certificate-renderer.js';
import type { CertifiedDonation } from './certificate-text.js';

const VERIFY_URL = 'https://veersetu.example/donor/verify/kQ3x9TzA1bC7dE5fG2hJ4w';
const DONATION: CertifiedDonation = {
  vid: 'kQ3x9TzA1bC7dE5fG2hJ4w',
  donorName: 'Asha Rao',
  date: '2026-03-05',
  gift: 'platelets',
  place: 'Victoria Hospital',
  city: 'Bengaluru',
  confirmer: { role: 'partner', organization: 'Sample Blood Centre' },
};

const renderer = new CertificateRenderer(() => findChromium(process.env));
afterAll(() => renderer.close());

const print = async (changes: Partial<CertifiedDonation>) =>
  readPdf(await renderer.render({ ...DONATION, ...changes }, VERIFY_URL));

/** The text that lies wholly in the space for the name, between the heading and the rule. */
const printedName = ({ runs }: ReadPdf) =>
  runs
    .filter(({ left, right }) => left > 27 && right < 270)
    .filter(({ baseline }) => baseline > 78 && baseline < 111)
    .map(({ text }) => text.replace(/\s/g, ''))
    .join('');

describe('a certificate', () => {
  it('names the donor, the day, the place and the confirmer, and its QR code scans', async () => {
    const pdf = await readPdf(await renderer.render(DONATION, VERIFY_URL), { scanQrCode: true });

    expect(printedName(pdf)).toBe('AshaRao');
    expect(pdf.text).toContain('plateletson5March2026atVictoriaHospital,Bengaluru');
    expect(pdf.text).toContain('SampleBloodCentre');
    expect(pdf.qrCode).toBe(VERIFY_URL);
  });

  // A PDF holds joined letters as single shapes, so each name begins and ends with a letter that
  // stands alone, and finding both shows that nothing was cut off.
  it.each([
    ['NotoSansDevanagari', 'अक्षय द्विवेदी कुमार'],
    ['NotoSansTamil', 'அருண் முத்துலட்சுமி ராஜ'],
    ['NotoSansBengali', 'অমিত চট্টোপাধ্যায় দাস'],
    ['NotoNastaliqUrdu', '۱ محمد عبدالرحمٰن صدیقی ۹'],
    ['NotoSansGujarati', 'અમિત ત્રિવેદી પટેલ'],
    ['NotoSansGurmukhi', 'ਅਮਨਪ੍ਰੀਤ ਸਿੰਘ'],
    ['NotoSansKannada', 'ಅನಿಲ್ ಶ್ರೀನಿವಾಸ'],
    ['NotoSansMalayalam', 'അഞ്ജലി ലക്ഷ്മി ലത'],
    ['NotoSansOriya', 'ଅନିଲ ଶ୍ରୀକାନ୍ତ ଦାସ'],
    ['NotoSansTelugu', 'అనిల్ శ్రీనివాస'],
    ['NotoSansOlChiki', 'ᱥᱟᱱᱛᱟᱲ'],
    ['NotoSansMeeteiMayek', 'ꯇꯣꯝꯕ'],
  ])('prints a name whole, on one page, in the bundled %s', async (font, donorName) => {
    const pdf = await print({ donorName });

    expect(pdf.pages).toBe(1);
    expect(printedName(pdf)).toContain(donorName.at(0));
    expect(printedName(pdf)).toContain(donorName.at(-1));
    expect(pdf.fonts).toContain(`${font}-SemiBold`);
    expect(pdf.fonts.filter((name) => !name.startsWith('Noto'))).toEqual([]);
  });

  it.each([
    ['70 characters', 'Sri Venkata Lakshmi Narasimha Satyanarayana Rajagopala Chakravarty Rao'],
    ['the widest letters and no spaces', 'W'.repeat(MAX_LENGTH.name)],
    ['markup', '<b>Ravi</b> &amp; <img src=x onerror=print()><script>1</script>'],
  ])('prints a name of %s as typed, on one page', async (_, donorName) => {
    const place = 'M'.repeat(MAX_LENGTH.hospital);

    const pdf = await print({ donorName, place });

    expect(pdf.pages).toBe(1);
    expect(printedName(pdf)).toBe(donorName.replaceAll(' ', ''));
    expect(pdf.text).toContain(place);
  });

  it('keeps donors apart when several are asked for at once', async () => {
    const names = ['Asha', 'Bala', 'Charu'];

    const pdfs = await Promise.all(names.map((donorName) => print({ donorName })));

    expect(pdfs.map(printedName)).toEqual(names);
  });

  it('says what to do when there is no Chromium', async () => {
    const rendering = new CertificateRenderer(() => undefined).render(DONATION, VERIFY_URL);

    await expect(rendering).rejects.toThrow(new NoChromiumError());
  });
});
