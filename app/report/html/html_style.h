#pragma once

#include <string_view>

namespace gantry {

/// It takes its colours from variables that the page defines.
inline constexpr std::string_view htmlReportStyle = R"css(
* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact }
body { margin: 0; background: var(--tint); color: var(--ink); font: 15px/1.45 system-ui, "Segoe UI", sans-serif }
main { max-width: 1080px; margin: 0 auto; padding: 32px 44px 40px; background: #fff; border-top: 8px solid var(--accent) }
h1, h2, h3, h4, p, figure, dl, dd { margin: 0; overflow-wrap: anywhere }
h1 { font-size: 34px; line-height: 1.2 }
h2 { font-size: 25px; line-height: 1.25 }
h3 { font-size: 17px; margin-bottom: 6px }
a { color: var(--accent) }
header { display: flex; gap: 24px; justify-content: space-between; align-items: flex-start }
header img { max-width: 220px; max-height: 96px }
section { margin-top: 48px }
.block { margin-top: 20px }
.label { color: var(--accent); font-weight: 600 }
header .label { font-size: 19px }
.quiet, dt, footer { color: var(--quiet) }
.note, .keys, footer { font-size: 13px }
.note { margin-top: 6px }
figure img, .card img { display: block; width: 100%; border: 1px solid var(--rule) }
figcaption { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 16px; margin-top: 6px }
.keys > span { margin-right: 18px; white-space: nowrap }
.dot { display: inline-block; width: .7em; height: .7em; margin-right: .45em; border-radius: 50% }
.keys .dot { width: .85em; height: .85em; border-radius: 2px }
.figures { display: flex; flex-wrap: wrap; gap: 12px }
.figures div { flex: 1 1 130px; padding: 12px; background: var(--tint); text-align: center }
.figures b { display: block; color: var(--accent); font-size: 25px }
.title-block { display: flex; flex-wrap: wrap; border: solid var(--rule); border-width: 1px 0 0 1px }
.title-block div { flex: 1 1 33%; padding: 6px 10px; border: solid var(--rule); border-width: 0 1px 1px 0 }
.title-block .wide { flex-basis: 100% }
.title-block dt { font-size: 12px }
dd, td, .comment p { white-space: pre-line }
nav ol { columns: 2 280px; margin: 0; padding-left: 2em }
.board { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px; font-size: 13px }
table { width: 100%; border-collapse: collapse; font-size: 14px }
th, td { padding: 4px 8px; text-align: left; vertical-align: top; border-bottom: 1px solid var(--rule) }
thead th { position: sticky; top: 0; background: var(--accent); color: #fff }
.long { overflow-wrap: anywhere }
.number, .date { white-space: nowrap; font-variant-numeric: tabular-nums }
.number { text-align: right }
.mark { width: 1px; padding-right: 0 }
.heading { background: var(--tint); font-weight: 600 }
.timeline { font-size: 14px }
.timeline > div { display: flex; padding-right: 32px; border-bottom: 1px solid var(--rule) }
.timeline p { flex: 0 0 36%; padding: 4px 8px }
.timeline small { display: block }
.track { position: relative; flex: 1; min-height: 24px }
.track i, .track b, .track span { position: absolute }
.track i { top: 0; bottom: 0; border-left: 1px solid var(--rule) }
.track i.line { border-color: var(--line) }
.track b { top: calc(50% - 9px); height: 18px; min-width: 4px; border-radius: 2px }
.track b.slim { top: calc(50% - 5px); height: 10px }
.track span { transform: translateX(-50%); color: var(--quiet); font-size: 12px; white-space: nowrap }
svg { width: 100%; font-size: 13px; fill: var(--quiet) }
.card h4 { display: flex; gap: 14px; padding: 6px 10px; background: var(--tint) }
.card h4 > :first-child, .badge { white-space: nowrap }
.badge { margin-left: auto }
.card > .body { display: flex; flex-wrap: wrap; gap: 16px; margin-top: 8px; align-items: flex-start }
.card > .body > * { flex: 1 1 320px; min-width: 0 }
.card dl { display: grid; grid-template-columns: 7em 1fr; gap: 4px 8px; font-size: 14px }
.comment { margin-top: 8px; padding-left: 10px; border-left: 3px solid var(--rule); font-size: 14px }
footer { margin-top: 40px; padding-top: 8px; border-top: 1px solid var(--rule) }
@media (max-width: 700px) { main { padding: 16px } .block { overflow-x: auto } }
@media print {
  body { background: none; font-size: 12px }
  main { max-width: none; padding: 16px 0 }
  figure, tr, .card > .body, .timeline > div { break-inside: avoid }
  h2, h3, h4 { break-after: avoid }
}
)css";

} // namespace gantry
