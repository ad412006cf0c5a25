import type { CaughtText } from './caught-text.js';

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const withLinks = (text: string): string =>
  text
    .split(/(https?:\/\/\S+)/)
    .map((part, index) =>
      index % 2 === 1
        ? `<a href="${escaped(part)}" target="_blank" rel="noreferrer">${escaped(part)}</a>`
        : escaped(part),
    )
    .join('');

const STYLE = `
  body { max-width: 34rem; margin: 0 auto; padding: 1rem; background: #f3efe9; color: #211b1b; font: 1rem/1.45 system-ui, sans-serif; }
  ol { display: grid; gap: .6rem; padding: 0; list-style: none; }
  li { padding: .6rem .8rem; border-radius: .6rem; background: #fff; overflow-wrap: anywhere; }
  li.mine { margin-left: 3rem; background: #d9f7cf; }
  li p { margin: .2rem 0; white-space: pre-line; }
  small { color: #5c5454; }
  button, input { min-height: 2.75rem; margin: .3rem .3rem 0 0; padding: 0 .8rem; font: inherit; }`;

/** Reloads when a message has come, unless something is being typed. */
const refreshing = (newestId: string): string => `
  setInterval(async () => {
    const newest = await (await fetch('/api/newest')).json();
    if (newest !== '${newestId}' && !document.querySelector('[name=text]')?.value) location.reload();
  }, 1000);
  document.querySelector('[name=text]')?.scrollIntoView();`;

const LABELS = { sms: 'SMS', whatsapp: 'WhatsApp' };

const caption = ({ channel, at }: CaughtText): string =>
  `<small>${LABELS[channel]}, ${new Date(at).toLocaleTimeString('en-IN')}</small>`;

function numbers(texts: readonly CaughtText[]): string {
  const newest = [...Map.groupBy(texts.toReversed(), ({ phone }) => phone).values()].flatMap(
    (all) => all.slice(0, 1),
  );
  const rows = newest.map(
    (it) =>
      `<li><a href="/?phone=${escaped(it.phone)}">${escaped(it.phone)}</a> ${caption(it)}<p>${withLinks(it.text)}</p></li>`,
  );
  return `<h1>SMS and WhatsApp</h1><p>What VeerSetu sends to a phone stays here. ${rows.length > 0 ? 'Choose a number to see its messages and answer them.' : 'Nothing has been sent yet.'}</p><ol>${rows.join('')}</ol>`;
}

function conversation(phone: string, texts: readonly CaughtText[]): string {
  const rows = texts.map((it) => {
    const buttons = it.buttons.map(
      ({ title }, index) => `<button name="button" value="${index}">${escaped(title)}</button>`,
    );
    const form =
      buttons.length > 0
        ? `<form method="post" action="/tap"><input type="hidden" name="id" value="${it.id}">${buttons.join('')}</form>`
        : '';
    return `<li class="${it.fromPhone ? 'mine' : ''}">${caption(it)}<p>${withLinks(it.text)}</p>${form}</li>`;
  });
  return `<a href="/">All numbers</a><h1>${escaped(phone)}</h1><ol>${rows.join('')}</ol>
    <form method="post" action="/type"><input type="hidden" name="phone" value="${escaped(phone)}">
    <input name="text" aria-label="A WhatsApp message" placeholder="STOP, or anything" required><button>Send on WhatsApp</button></form>`;
}

/** Every number with its newest message, or one number's whole conversation. */
export const catcherPage = (
  texts: readonly CaughtText[],
  phone: string | null,
): string => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>SMS and WhatsApp · VeerSetu</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<main>${
  phone
    ? conversation(
        phone,
        texts.filter((it) => it.phone === phone),
      )
    : numbers(texts)
}</main>
<script>${refreshing(texts.at(-1)?.id ?? '')}</script></html>`;
