// Intl loads its tables for the first date that it writes, which takes a slow phone a fifth of a
// second. This has it done after the need is painted, while the app's script is still on its way.
requestAnimationFrame(() =>
  setTimeout(() => new Date().toLocaleString(document.documentElement.lang, { timeZone: 'UTC' })),
);
