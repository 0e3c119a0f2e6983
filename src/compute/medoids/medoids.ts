import type { Points } from "../distance/points";
import { paddedLength, type Space, spaceOf } from "../distance/space";
import type { Arena, Kernels } from "../wasm";

/** The tallies are right to this share of the largest total there can be. */
const TALLY_ERROR = 1e-11;

/**
 * A set of medoids, and tallies of what every change to it would do to the total distance (Schubert and Rousseeuw, 2019).
 * After a change only the points whose two nearest medoids changed are tallied again, and no matrix is kept.
 */
export class Medoids {
  /** The point in each place. */
  readonly chosen: number[] = [];
  /** Each point's distance to its nearest medoid, and that medoid's place: of equally near ones, the lowest point's. */
  readonly near: Float64Array;
  readonly places: Int32Array;
  /** How far `estimate` may be off. */
  tolerance: number;

  private readonly second: Float64Array;
  private readonly toChosen: Float64Array[] = [];
  private readonly space: Space;
  private readonly width: number;
  private readonly row: Float64Array;
  /** A row of changes for adding each candidate, and then a row for emptying each place. */
  private readonly tallies: Float64Array;
  private readonly diameter: number = 0;

  constructor(
    private readonly kernels: Kernels,
    arena: Arena,
    points: Points,
    k: number,
  ) {
    const count = points.matrix.rows;
    this.width = paddedLength(count);
    this.space = spaceOf(kernels, arena, points);
    const memory = arena.doublesAt(arena.doubles((k + 2) * this.width), (k + 2) * this.width).fill(0);
    this.row = memory.subarray(0, this.width);
    this.tallies = memory.subarray(this.width);
    for (let j = 0; j < count; j++) {
      this.diameter = Math.max(this.diameter, kernels.greatest(this.distancesFrom(j).byteOffset, this.width));
      this.tally(0, Infinity, 0, 1);
    }
    // With no medoid yet, every point counts as this far from one, as in R.
    const far = 1.1 * this.diameter + 1 / points.unit;
    this.near = new Float64Array(count).fill(far);
    this.second = this.near.slice();
    this.places = new Int32Array(count);
    this.tolerance = TALLY_ERROR * count * far;
  }

  /** About the change in the total if a point takes a place, which may be a new one; for the first, up to a constant. */
  estimate(point: number, place: number): number {
    return this.tallies[point] + this.tallies[(place + 1) * this.width + point];
  }

  /** The same change, summed in R's order, so that rounding settles a tie as it does there. */
  change(point: number, place: number): number {
    const { near, second, places } = this;
    const distances = this.distancesFrom(point);
    let total = 0;
    for (let j = 0; j < near.length; j++) {
      total += Math.min(distances[j], places[j] === place ? second[j] : near[j]) - near[j];
    }
    return total;
  }

  put(point: number, place: number): void {
    const isFirst = this.chosen.length === 0;
    if (isFirst) this.tallies.fill(0);
    this.tolerance = TALLY_ERROR * this.near.length * this.diameter;
    const leaving: Float64Array | undefined = this.toChosen[place];
    this.chosen[place] = point;
    this.toChosen[place] = this.distancesFrom(point).slice();
    for (let j = 0; j < this.near.length; j++) {
      if (Math.min(this.toChosen[place][j], leaving?.[j] ?? Infinity) > this.second[j]) continue;
      this.distancesFrom(j);
      if (!isFirst) this.tally(this.near[j], this.second[j], this.places[j], -1);
      this.assign(j);
      this.tally(this.near[j], this.second[j], this.places[j], 1);
    }
  }

  private assign(j: number): void {
    const { chosen, toChosen, near, second, places } = this;
    near[j] = second[j] = Infinity;
    toChosen.forEach((distances, place) => {
      second[j] = Math.min(second[j], Math.max(near[j], distances[j]));
      if (distances[j] > near[j] || (distances[j] === near[j] && chosen[place] > chosen[places[j]])) return;
      near[j] = distances[j];
      places[j] = place;
    });
  }

  private distancesFrom(point: number): Float64Array {
    this.kernels.distanceRows(this.space, point, 1, 0, this.row.byteOffset);
    return this.row;
  }

  /** Tallies the point whose distances were measured last. */
  private tally(near: number, second: number, place: number, sign: number): void {
    const { row, width, tallies } = this;
    const removed = tallies.byteOffset + 8 * width * (place + 1);
    this.kernels.tallyPoint(row.byteOffset, width, near, second, sign, tallies.byteOffset, removed);
  }
}
