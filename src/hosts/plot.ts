import * as Plot from "@observablehq/plot";
import { textOf } from "../cells/cell";
import type { Axis, Chart } from "../reports/chart";
import {
  domainOf,
  flow,
  FONT,
  formatOf,
  GAP,
  type Margins,
  type Point,
  pointsOf,
  type Read,
  shareOf,
  shortened,
  type Size,
  squared,
  TEXT,
  ticksOf,
  widenFor,
  widthOf,
} from "./plot-layout";
import { labelsOf, lineOf, markerOf } from "./plot-series";

const TITLE = 14;
const LINE = 16;
const LEGEND_KEY = 24;

/** Draws a chart as Excel would, in the text colour of the page. `size` is in pixels. */
export function drawChart(chart: Chart, read: Read, size: Size): (SVGSVGElement | HTMLElement) & Plot.Plot {
  const points = chart.series.map((series) => pointsOf(series, read));
  const [xDomain, yDomain] = (["x", "y"] as const).map((axis) =>
    domainOf(
      chart[axis],
      points.flat().map((point) => point[axis]),
    ),
  );
  const inside = (point: Point): boolean => [shareOf(point.x, xDomain), shareOf(point.y, yDomain)].every(isShare);
  const shown = points.map((all) => all.filter(inside));
  const labels = chart.series.flatMap((series, i) =>
    series.labels ? [labelsOf(series, shown[i], xDomain, yDomain, size)] : [],
  );
  const legend = chart.series.filter((series, i) => series.inLegend && points[i].length > 0);
  const keys = flow(
    legend.map(({ name }) => LEGEND_KEY + widthOf(name, TEXT) + GAP),
    size.width,
  );
  const legendHeight = LINE * ((keys.at(-1)?.line ?? -1) + 1);

  const [xTitle, yTitle] = [chart.x, chart.y].map((axis) => titleOf(axis, read));
  const yTicks = chart.y.hidden ? [] : ticksOf(chart.y, yDomain, size.height / 40);
  const kept = {
    top: GAP + LINE + GAP,
    right: GAP,
    bottom: GAP + legendHeight + (xTitle ? LINE : 0),
    left: GAP + (yTitle ? LINE : 0),
  };
  const least = {
    top: kept.top + GAP,
    right: kept.right + 2 * GAP,
    bottom: kept.bottom + (chart.x.hidden ? GAP : GAP + LINE),
    left: kept.left + 2 * GAP + Math.max(0, ...yTicks.map((tick) => widthOf(formatOf(chart.y)(tick), TEXT))),
  };
  const roomy = widenFor(
    labels.flatMap(({ boxes }) => boxes),
    least,
    kept,
    size,
  );
  const margins = chart.square ? squared(roomy, size) : roomy;
  const digits = Math.max(...xDomain.map((end) => widthOf(formatOf(chart.x)(end), TEXT)));
  const xTicks = ticksOf(
    chart.x,
    xDomain,
    (size.width - margins.left - margins.right) / (digits + (chart.x.step ? GAP : 5 * GAP)),
  );

  const place = (x: number, y: number): Plot.MarkOptions & { frameAnchor: "top-left" } => ({
    frameAnchor: "top-left",
    dx: x - margins.left,
    dy: y - margins.top,
  });
  const caption = (text: string, x: number, y: number, room: number, options: Plot.TextOptions = {}): Plot.Markish => {
    const fontSize = Math.max(
      TEXT - 2,
      Math.min(Number(options.fontSize ?? TEXT), (0.9 * TITLE * room) / widthOf(text, TITLE)),
    );
    return Plot.text([shortened(text, fontSize, room)], {
      textAnchor: "middle",
      lineAnchor: "middle",
      ...place(x, y),
      ...options,
      fontSize,
    });
  };
  const middle = middleOf(margins, size);
  const plot = Plot.plot({
    ...size,
    marginTop: margins.top,
    marginRight: margins.right,
    marginBottom: margins.bottom,
    marginLeft: margins.left,
    style: { fontFamily: FONT, fontSize: `${TEXT}px` },
    ariaLabel: chart.title,
    x: { type: "linear", domain: xDomain, axis: null },
    y: { type: "linear", domain: yDomain, axis: null },
    marks: [
      chart.x.hidden ? null : axisMarks("bottom", chart.x, xTicks),
      chart.y.hidden ? null : axisMarks("left", chart.y, yTicks),
      chart.series.map((series, i) => [
        series.line &&
          Plot.line(points[i], { x: "x", y: "y", clip: shown[i].length < points[i].length, ...lineOf(series) }),
        series.marker && Plot.dot(shown[i], { x: "x", y: "y", ...markerOf(series) }),
      ]),
      labels.map(({ mark }) => mark),
      caption(chart.title, size.width / 2, GAP + LINE / 2, size.width - GAP, { fontSize: TITLE, fontWeight: 600 }),
      caption(
        xTitle,
        middle.x,
        size.height - margins.bottom + roomy.bottom - kept.bottom + LINE / 2,
        size.width - margins.left,
      ),
      caption(yTitle, margins.left - roomy.left + GAP + LINE / 2, middle.y, size.height - margins.bottom, {
        rotate: -90,
      }),
      legend.map((series, i) => {
        const [x, y] = [keys[i].left, size.height - GAP - legendHeight + LINE * (keys[i].line + 0.5)];
        const key = place(x + LEGEND_KEY / 2, y);
        return [
          series.line &&
            Plot.vector([0], {
              ...key,
              ...lineOf(series),
              shape: "spike",
              r: 0,
              fill: "none",
              rotate: 90,
              length: LEGEND_KEY - GAP,
              anchor: "middle",
            }),
          series.marker && Plot.dot([0], { ...key, ...markerOf(series) }),
          caption(series.name, x + LEGEND_KEY, y, size.width - LEGEND_KEY, { textAnchor: "start" }),
        ];
      }),
    ],
  });
  // One picture with one name: Plot's names for its parts would be read out, in English.
  plot.setAttribute("role", "img");
  for (const part of plot.children) part.setAttribute("aria-hidden", "true");
  return plot;
}

function isShare(share: number): boolean {
  return Math.abs(share - 0.5) <= 0.5 + 1e-9;
}

function middleOf({ top, right, bottom, left }: Margins, { width, height }: Size): { x: number; y: number } {
  return { x: (left + width - right) / 2, y: (top + height - bottom) / 2 };
}

function titleOf({ title, titleCell }: Axis, read: Read): string {
  return (titleCell && textOf(read(titleCell)[0]?.[0])) || title || "";
}

function axisMarks(anchor: "bottom" | "left", axis: Axis, ticks: number[]): Plot.Markish {
  const style = { label: null, tickSize: 3, strokeOpacity: 0.4, tickFormat: formatOf(axis) };
  return [
    anchor === "bottom" ? [Plot.gridX(ticks), Plot.axisX(ticks, style)] : [Plot.gridY(ticks), Plot.axisY(ticks, style)],
    Plot.frame({ anchor, strokeOpacity: 0.4 }),
  ];
}
