import { Markup } from "./html";

export const STYLES = new Markup(`
* { box-sizing: border-box }
body { margin: 0; font: 15px/1.5 system-ui, sans-serif; color: #16171b; background: #fff; overflow-wrap: anywhere }
header { padding: 20px max(20px, 50% - 460px); display: flex; gap: 16px; align-items: center; background: #16171b; color: #fff; font-size: 20px; font-weight: 600; print-color-adjust: exact }
header img { height: 48px; max-width: 160px; object-fit: contain; padding: 4px; border-radius: 4px; background: #fff }
main { max-width: 960px; margin: auto; padding: 16px 20px 64px }
h1 { font-size: 28px; letter-spacing: -0.02em; margin-bottom: 4px }
h2 { font-size: 19px; margin: 44px 0 8px; padding-bottom: 8px; border-bottom: 1px solid #16171b }
h3 { font-size: 15px; margin: 24px 0 4px }
small, dt, th, .quiet { color: #5b5f6b }
small { display: block }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 20px 24px; margin: 24px 0 }
dd { margin: 0; font-size: 26px; font-weight: 600; font-variant-numeric: tabular-nums }
dd small { font-size: 13px; font-weight: 400 }
.bar { display: grid; grid-template-columns: 110px 1fr 72px; gap: 12px; align-items: center; margin: 8px 0 }
.bar i { display: block; height: 12px; border-radius: 2px; background: #5b5f6b; print-color-adjust: exact }
.bar + .bar i { background: #17794a }
pre { margin: 8px 0; padding: 12px 16px; border-radius: 6px; background: #f1f2f4; font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap }
.scrolls { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th { font-size: 13px; font-weight: 500 }
th, td { padding: 8px 0 8px 16px; text-align: left; vertical-align: baseline; border-bottom: 1px solid #e4e5e9; overflow-wrap: break-word }
th:first-child, td:first-child { padding-left: 0 }
.numeric { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
details { border-bottom: 1px solid #e4e5e9; font-size: 14px }
summary { padding: 6px 0; cursor: pointer }
summary code { margin: 0 12px }
summary .numeric { float: right }
`);
