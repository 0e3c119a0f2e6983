import { lengthOf, type Point } from "./point";

/** Of a label, in points. */
const LETTER_WIDTH = 4.6;
const LINE_HEIGHT = 10.5;
const LONGEST_LABEL = 22;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export function shortened(label: string | number, longest = LONGEST_LABEL): string {
  const letters = [...String(label)];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : String(label);
}

/** In points, for the longest of the labels. */
export function widthOf(labels: readonly (string | number)[]): number {
  return LETTER_WIDTH * labels.reduce<number>((most, label) => Math.max(most, shortened(label).length), 0);
}

/** Finds centres for labels in a square plot about the origin, first come first served, so that none covers another. */
export class LabelPlacer {
  private readonly taken: Box[] = [];
  /** One point of the page, in the plot's units. */
  private readonly unit: number;

  constructor(
    private readonly reach: number,
    plotWidth: number,
  ) {
    this.unit = (2 * reach) / plotWidth;
  }

  /** Keeps labels off these markers. */
  avoid(points: readonly Point[]): void {
    for (const [x, y] of points) this.taken.push({ x, y, halfWidth: 2 * this.unit, halfHeight: 2 * this.unit });
  }

  /** Beyond an arrow's tip or, if that is taken, as little above or below as will do. */
  atTip([x, y, label = ""]: Point): Point {
    const box = this.boxOf(label);
    const length = lengthOf([x, y]) || 1;
    const lean = (share: number): number => Math.max(-1, Math.min(1, 2 * share));
    const room = this.reach - box.halfWidth / 2;
    const across = Math.max(-room, Math.min(room, x + lean(x / length) * (box.halfWidth + 2 * this.unit)));
    const up = y + lean(y / length) * (box.halfHeight + 2 * this.unit);
    for (let step = 0; ; step++) {
      const shift = (step % 2 ? 1 : -1) * Math.ceil(step / 2) * (Math.sign(y) || 1) * this.unit;
      if (this.claim({ ...box, x: across, y: up + shift })) return [across, up + shift, shortened(label)];
    }
  }

  /** Right beside a marker, or nowhere: further off it would seem to name another. */
  beside([x, y, label = ""]: Point): Point[] {
    const box = this.boxOf(label);
    const [across, up] = [box.halfWidth + 3 * this.unit, box.halfHeight + 2.5 * this.unit];
    const places = [
      { x, y: y + up },
      { x, y: y - up },
      { x: x + across, y },
      { x: x - across, y },
    ];
    const free = places.find((place) => this.claim({ ...box, ...place }));
    return free ? [[free.x, free.y, shortened(label)]] : [];
  }

  private boxOf(label: string | number): Pick<Box, "halfWidth" | "halfHeight"> {
    return { halfWidth: (widthOf([label]) * this.unit) / 2, halfHeight: (LINE_HEIGHT * this.unit) / 2 };
  }

  private claim(box: Box): boolean {
    const covers = (other: Box): boolean =>
      Math.abs(box.x - other.x) < box.halfWidth + other.halfWidth &&
      Math.abs(box.y - other.y) < box.halfHeight + other.halfHeight;
    if (this.taken.some(covers)) return false;
    this.taken.push(box);
    return true;
  }
}

/** Moves heights apart until they are `gap` or more from each other, keeping their order and their mean. */
export function spread(heights: readonly number[], gap: number): number[] {
  const moved = [...heights];
  const order = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  order.slice(1).forEach((item, i) => (moved[item] = Math.max(moved[item], moved[order[i]] + gap)));
  const drift = moved.reduce((total, height, i) => total + height - heights[i], 0) / heights.length;
  return moved.map((height) => height - drift);
}
