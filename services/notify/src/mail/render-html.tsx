import type { CSSProperties, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { commonTranslations } from '../templates/common.translations.js';
import type { Block, Notice } from '../templates/template.js';
import { footerOf, senderOf } from './render-text.js';

const RED = '#b3122e';
const GREY = '#5c5454';
const RULE = '1px solid #e8e0dc';

// Mail clients drop style sheets, so every style is inline.
const styles = {
  body: {
    margin: 0,
    padding: '24px 12px',
    background: '#faf6f2',
    color: '#211b1b',
    font: "16px/1.55 system-ui, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif",
  },
  column: { maxWidth: 560, margin: '0 auto', overflowWrap: 'anywhere' },
  card: { padding: 24, background: '#fff', borderTop: `4px solid ${RED}`, borderRadius: 8 },
  brand: { margin: '0 0 12px', color: RED, fontSize: 20, fontWeight: 700 },
  logo: { marginRight: 8, verticalAlign: 'middle' },
  heading: { margin: '0 0 16px', fontSize: 22, lineHeight: 1.3 },
  text: { margin: '0 0 16px', whiteSpace: 'pre-line' },
  facts: { width: '100%', margin: '0 0 20px', borderCollapse: 'collapse', borderBottom: RULE },
  label: {
    width: '36%',
    padding: '8px 12px 8px 0',
    borderTop: RULE,
    color: GREY,
    fontWeight: 400,
    textAlign: 'left',
    verticalAlign: 'top',
  },
  value: { padding: '8px 0', borderTop: RULE, fontWeight: 600 },
  button: {
    display: 'inline-block',
    padding: '13px 26px',
    borderRadius: 8,
    background: RED,
    color: '#fff',
    fontWeight: 700,
    textDecoration: 'none',
  },
  code: { margin: '0 0 16px', fontSize: 34, fontWeight: 700, letterSpacing: 6 },
  note: { margin: '16px 0 0', color: GREY, fontSize: 14 },
} satisfies Record<string, CSSProperties>;

function BlockView({ block }: { block: Block }): ReactNode {
  if (typeof block === 'string') return <p style={styles.text}>{block}</p>;
  if ('code' in block) return <p style={styles.code}>{block.code}</p>;
  if ('note' in block) return <p style={styles.note}>{block.note}</p>;
  if ('facts' in block) {
    return (
      <table style={styles.facts}>
        <tbody>
          {block.facts.map(([label, value]) => (
            <tr key={label}>
              <th style={styles.label}>{label}</th>
              <td style={styles.value}>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  }
  const { label, url } = 'button' in block ? block.button : block.link;
  return (
    <p style={styles.text}>
      <a href={url} style={'button' in block ? styles.button : { color: RED }}>
        {label}
      </a>
    </p>
  );
}

export function renderHtml(notice: Notice): string {
  const { to, subject, blocks, unsubscribeUrl, brand } = notice;
  const t = commonTranslations(to.language);
  const page = (
    <html lang={to.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{subject}</title>
      </head>
      <body style={styles.body}>
        <div style={styles.column}>
          <p style={styles.brand}>
            {brand?.logoUrl && <img src={brand.logoUrl} alt="" height={32} style={styles.logo} />}
            {senderOf(notice)}
          </p>
          <div style={styles.card}>
            <h1 style={styles.heading}>{subject}</h1>
            {blocks.map((block, index) => block && <BlockView key={index} block={block} />)}
          </div>
          <p style={styles.note}>{footerOf(notice)}</p>
          {unsubscribeUrl && (
            <a href={unsubscribeUrl} style={styles.note}>
              {t('unsubscribe')}
            </a>
          )}
        </div>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
