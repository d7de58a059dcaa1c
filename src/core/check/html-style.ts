import { html } from './markup.ts';

export const STYLE = html`<style>
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f8fc, #18191b); --card: light-dark(#fff, #232427); --line: light-dark(#dde2ea, #3f4145);
  --text: light-dark(#1f1f1f, #e3e3e3); --muted: light-dark(#575c64, #adb2b9); --link: light-dark(#0b57d0, #a8c7fa);
  --tone: var(--muted); --tint: light-dark(#eef1f6, #333438);
}
.bad { --tone: light-dark(#b3261e, #f6aea9); --tint: light-dark(#fdeceb, #492726); }
.warn { --tone: light-dark(#874d00, #fdd073); --tint: light-dark(#fff2d9, #41341a); }
.good { --tone: light-dark(#146c2e, #81d69b); --tint: light-dark(#e4f5e8, #1d3826); }
.plain { --tone: var(--muted); --tint: light-dark(#eef1f6, #333438); }
* { box-sizing: border-box; }
body { max-width: 1000px; margin: 0 auto; padding: 32px 16px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; }
h1 { font-size: 30px; line-height: 1.25; color: var(--tone); }
h2 { margin: 32px 0 10px; font-size: 18px; }
h3 { font-size: 15px; }
a { color: inherit; text-decoration: none; }
code, pre { font-size: 12.5px; font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
pre { margin-top: 6px; padding: 8px 10px; border-radius: 6px; background: var(--page); white-space: pre-wrap; }
header { padding: 20px 24px; border-radius: 10px; border-left: 6px solid var(--tone); background: var(--tint); }
header p + p { margin-top: 6px; }
nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: 10px; margin-top: 10px; }
nav a, .card { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
nav a { padding: 10px 16px; color: var(--muted); }
nav a:hover { border-color: var(--link); }
nav strong { display: block; font-size: 22px; color: var(--text); }
nav :is(.bad, .warn) strong { color: var(--tone); }
.card { margin-top: 10px; padding: 14px 16px; overflow-x: auto; }
.card > ul { padding: 0; list-style: none; }
.card > ul > li + li, .card > h3 + ul > li, .card > dl { margin-top: 10px; padding-top: 10px; border-top: 1px solid var(--line); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; }
dt, small, footer, th, .muted { color: var(--muted); }
small { display: block; font-size: 12.5px; }
h3 .muted { font-weight: 400; }
.badge, .chip { display: inline-block; padding: 0 8px; border-radius: 10px; background: var(--tint); }
.badge { color: var(--tone); font-size: 12px; font-weight: 600; line-height: 20px; white-space: nowrap; }
.chip { margin: 2px 4px 2px 0; border-radius: 5px; }
table { width: 100%; min-width: 560px; border-collapse: collapse; }
th, td { padding: 8px 14px 8px 0; text-align: left; vertical-align: top; }
th { padding-top: 0; font-size: 12px; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
td:first-child { min-width: 170px; }
tr:last-child td { padding-bottom: 0; }
.tight { white-space: nowrap; font-variant-numeric: tabular-nums; }
summary { cursor: pointer; }
footer { margin-top: 32px; font-size: 12.5px; }
@media print { .card, tr { break-inside: avoid; } }
</style>`;
