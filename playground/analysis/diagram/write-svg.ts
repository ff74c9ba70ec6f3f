import { shorten } from '../../protocol/shorten';
import type { Step } from '../explain/step';
import { ROW_HEIGHT, titleOf, type Lane } from './lanes';
import { printable, type Picture } from './picture';

const COLUMN = 128;
const HEAD_HEIGHT = 76;
/** A file cannot measure its text, so labels are cut to fit by this width of a character. */
const CHARACTER = 7.6;

/** The light theme of `app/globals.css`, which a file by itself cannot refer to. */
const COLOURS = {
  user: '#8a4f00',
  view: '#4a6a00',
  model: '#a12877',
  host: '#5b3fc0',
  client: '#1259b8',
  server: '#0a6b5e',
  faint: '#5f636c',
  bad: '#b3261e',
  hostWash: '#f6f4fe',
  paper: '#ffffff',
};
const SANS = 'Inter, Helvetica, Arial, sans-serif';
const MONO = 'JetBrains Mono, Menlo, Consolas, monospace';
const DASHES = { request: 'none', response: '6 4', host: 'none', plumbing: '2 3' };

/** The diagram as an SVG file. It uses attributes and no style sheet, so slide programs show it. */
export function writeSvg({ title, lanes, steps }: Picture): string {
  const width = Math.round(lanes.columns * COLUMN);
  const height = HEAD_HEIGHT + (steps.length + 0.5) * ROW_HEIGHT;
  const across = (percentage: number): number => Math.round((percentage * width) / 100);
  const [left, right] = [across(lanes.hostBox.left), across(lanes.hostBox.right)];

  const parts = [
    element('title', {}, text(title)),
    element('rect', { width, height, fill: COLOURS.paper }),
    element('rect', {
      ...{ x: left, y: 6, width: right - left, height: height - 12, rx: 10 },
      ...{ fill: COLOURS.hostWash, stroke: COLOURS.host, 'stroke-opacity': 0.3 },
    }),
    words('HOST', (left + right) / 2, 22, { fill: COLOURS.host, 'font-size': 11 }),
    ...lanes.all.map((lane) => drawLane(lane, across(lane.x), height)),
    ...steps.map((step, row) => {
      const [from, to] = [across(lanes.xOf(step.from)), across(lanes.xOf(step.to))];
      return drawStep(step, from, to, HEAD_HEIGHT + (row + 0.75) * ROW_HEIGHT, width);
    }),
  ];
  const root = {
    ...{ xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` },
    ...{ 'font-family': SANS, 'font-size': 12.5, 'text-anchor': 'middle' },
  };
  return `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}

function drawLane(lane: Lane, x: number, height: number): string {
  const colour = COLOURS[lane.role];
  const caption = shorten(lane.name ?? '', Math.floor(COLUMN / CHARACTER));
  return [
    element('path', { d: `M${x} ${HEAD_HEIGHT - 6}V${height - 6}`, stroke: colour, opacity: 0.3 }),
    words(titleOf(lane), x, 46, { fill: colour, 'font-size': 14, 'font-weight': 'bold' }),
    caption && words(caption, x, 62, { fill: COLOURS.faint, 'font-size': 11 }),
  ].join('');
}

function drawStep(
  step: Picture['steps'][number],
  from: number,
  to: number,
  y: number,
  width: number,
): string {
  const { line, label, detail } = step;
  const isMessage = line === 'request' || line === 'response';
  const colour = colourOf(step);
  const font = { fill: colour, 'font-family': isMessage ? MONO : SANS };
  const fitted = (room: number): string =>
    shorten(detail ? `${label} · ${detail}` : label, Math.floor(room / CHARACTER));

  let drawing: string[];
  if (from === to) {
    const isOnTheLeft = from > width / 2;
    drawing = [
      element('circle', { cx: from, cy: y - 10, r: 4, fill: colour }),
      words(fitted(width / 3), from + (isOnTheLeft ? -10 : 10), y - 6, {
        ...font,
        'text-anchor': isOnTheLeft ? 'end' : 'start',
      }),
    ];
  } else {
    const back = from < to ? -9 : 9;
    const stroke = { stroke: colour, 'stroke-width': isMessage ? 2 : 1.5 };
    drawing = [
      element('path', { d: `M${from} ${y}H${to}`, ...stroke, 'stroke-dasharray': DASHES[line] }),
      element('path', {
        d: `M${to + back} ${y - 4}L${to} ${y}L${to + back} ${y + 4}`,
        ...stroke,
        fill: isMessage ? colour : 'none',
      }),
      words(fitted(Math.max(Math.abs(to - from), COLUMN)), (from + to) / 2, y - 8, font),
    ];
  }
  return element('g', {}, element('title', {}, text(step.words)) + drawing.join(''));
}

function colourOf({ from, line, tone }: Step): string {
  if (tone === 'error') return COLOURS.bad;
  if (tone === 'meddle') return COLOURS.user;
  return line === 'plumbing' ? COLOURS.faint : COLOURS[from.role];
}

type Attributes = Record<string, string | number>;

function words(content: string, x: number, y: number, attributes: Attributes): string {
  return element('text', { x, y, ...attributes }, text(content));
}

/** Attributes hold only this file's own values. Anything from a run goes through `text`. */
function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function text(content: string): string {
  return printable(content).replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
}
