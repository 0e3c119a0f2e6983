import { addDouble, double, integer, setDouble, setInteger } from "../arrays";
import { addMultiple, squaredDistance } from "../vectors";
import { scanUnsettled, setFactor, unsettle } from "./scan";
import { Search, searchAt } from "./state";

/** A move must gain more than rounding could, or two rows might trade places for ever. */
const MARGIN: f64 = 1 - 1e-12;

/** Gives every row to its nearest centre and moves the centres to the means. Returns the sum of squares before that move. */
export function assignAll(search: usize): f64 {
  const s = searchAt(search);
  memory.fill(s.labels, 0, s.count * 4);
  scanAll(s);
  let total: f64 = 0;
  for (let i: usize = 0; i < s.count; i++) {
    const near = double(s.near, i);
    total += double(s.weights, i) * near * near;
    setDouble(s.slacks, i, double(s.next, i) - near);
  }
  memory.copy(s.labels, s.nearest, s.count * 4);
  addUp(s);
  recentre(s);
  return total;
}

/** Takes the labels as they stand, with fresh sums and no bounds. */
export function adoptLabels(search: usize): void {
  const s = searchAt(search);
  addUp(s);
  recentre(s);
  unsettle(s);
}

export function centreOnMeans(search: usize): void {
  recentre(searchAt(search));
}

/** One step of Lloyd's algorithm, in which each centre overshoots its mean by `momentum` × the mean's move. Returns about what it gained. */
export function lloydStep(search: usize, momentum: f64): f64 {
  const s = searchAt(search);
  for (let at: usize = 0, count = scanUnsettled(s); at < count; at++) {
    const i = integer(s.ids, at);
    const to = integer(s.nearest, at);
    if (to != integer(s.labels, i)) move(s, i, to);
    setDouble(s.slacks, i, double(s.next, at) - double(s.near, at) + double(s.drifts, to));
  }
  return recentre(s, momentum);
}

/**
 * One sweep of Hartigan's rule: a row leaves a cluster of n for one of m if d² m / (m + 1) there is below
 * d² n / (n − 1) here. Returns the number of moves. Only a sweep in double precision over all rows proves that none is left.
 */
export function hartiganSweep(search: usize): i32 {
  const s = searchAt(search);
  for (let c: usize = 0; c < s.k; c++) setFactor(s, c, double(s.sizes, c) / (double(s.sizes, c) + 1));
  let moves = 0;
  for (let at: usize = 0, count = scanUnsettled(s); at < count; at++) {
    const i = integer(s.ids, at);
    const from = integer(s.labels, i);
    const size = double(s.sizes, from);
    const leaving = double(s.near, at) * sqrt((size + 1) / max(size - 1, 1));
    const slack = integer(s.nearest, at) == from ? double(s.next, at) - leaving : 0;
    setDouble(s.slacks, i, slack > 0 ? slack + double(s.drifts, from) : 0);
    if (slack <= 0 && tryMove(s, i)) moves++;
  }
  recentre(s);
  return moves;
}

/** Writes each cluster's sum of squares. */
export function clusterErrors(search: usize, out: usize): void {
  const s = searchAt(search);
  memory.fill(out, 0, s.k * 8);
  for (let i: usize = 0; i < s.count; i++) {
    const c = integer(s.labels, i);
    addDouble(out, c, double(s.weights, i) * squaredDistance(s.row(i), s.centre(c), s.columns));
  }
}

/** Writes how much the sum of squares would rise without each centre, if the others stayed where they are. */
export function centreUses(search: usize, out: usize): void {
  const s = searchAt(search);
  scanAll(s);
  memory.fill(out, 0, s.k * 8);
  for (let i: usize = 0; i < s.count; i++) {
    const near = double(s.near, i);
    const next = double(s.next, i);
    addDouble(out, integer(s.nearest, i), double(s.weights, i) * (next * next - near * near));
  }
}

function scanAll(s: Search): void {
  for (let c: usize = 0; c < s.k; c++) setFactor(s, c, 1);
  unsettle(s);
  scanUnsettled(s);
}

function addUp(s: Search): void {
  memory.fill(s.sums, 0, s.k * s.columns * 8);
  memory.fill(s.sizes, 0, s.k * 8);
  for (let i: usize = 0; i < s.count; i++) add(s, i, integer(s.labels, i), double(s.weights, i));
}

function add(s: Search, i: usize, c: usize, weight: f64): void {
  addMultiple(s.sum(c), weight, s.row(i), s.columns);
  addDouble(s.sizes, c, weight);
}

function move(s: Search, i: usize, to: usize): void {
  add(s, i, integer(s.labels, i), -double(s.weights, i));
  add(s, i, to, double(s.weights, i));
  setInteger(s.labels, i, <i32>to);
}

/** If one copy of a repeated row gains by moving, all of them do, so they stay together. */
function tryMove(s: Search, i: usize): bool {
  const from = <usize>integer(s.labels, i);
  const size = double(s.sizes, from);
  if (size <= double(s.weights, i)) return false;
  let least = (MARGIN * squaredDistance(s.row(i), s.centre(from), s.columns) * size) / (size - 1);
  let to = from;
  for (let c: usize = 0; c < s.k; c++) {
    const cost = (squaredDistance(s.row(i), s.centre(c), s.columns) * double(s.sizes, c)) / (double(s.sizes, c) + 1);
    if (c != from && cost < least) {
      least = cost;
      to = c;
    }
  }
  if (to == from) return false;
  move(s, i, to);
  centreOnMean(s, from);
  centreOnMean(s, to);
  return true;
}

function centreOnMean(s: Search, c: usize): void {
  memory.fill(s.centre(c), 0, s.columns * 8);
  addMultiple(s.centre(c), 1 / double(s.sizes, c), s.sum(c), s.columns);
}

/** Moves every centre to its mean and loosens the bounds to match. Returns the sizes × the squared moves of the means. */
function recentre(s: Search, momentum: f64 = 0): f64 {
  for (let c: usize = 0; c < s.k; c++) if (double(s.sizes, c) == 0) refill(s, c);
  let gain: f64 = 0;
  let largest: f64 = 0;
  let second: f64 = 0;
  for (let c: usize = 0; c < s.k; c++) {
    const centre = s.centre(c);
    const mean = s.means + c * s.columns * 8;
    centreOnMean(s, c);
    gain += double(s.sizes, c) * squaredDistance(centre, mean, s.columns);
    for (let j: usize = 0; j < s.columns; j++) {
      const now = double(centre, j);
      if (momentum > 0) setDouble(centre, j, now + momentum * (now - double(mean, j)));
      setDouble(mean, j, now);
    }
    const shift = sqrt(squaredDistance(centre, s.anchors + c * s.columns * 8, s.columns));
    setDouble(s.shifts, c, shift);
    second = max(second, min(largest, shift));
    largest = max(largest, shift);
  }
  for (let c: usize = 0; c < s.k; c++) {
    const shift = double(s.shifts, c);
    addDouble(s.drifts, c, shift + (shift == largest ? second : largest));
  }
  return gain;
}

/** An empty cluster takes the row that lies farthest from its own centre and has company there. */
function refill(s: Search, empty: usize): void {
  let farthest: usize = 0;
  let most: f64 = -1;
  for (let i: usize = 0; i < s.count; i++) {
    const c = integer(s.labels, i);
    const distance = squaredDistance(s.row(i), s.centre(c), s.columns);
    if (distance > most && double(s.sizes, c) > double(s.weights, i)) {
      most = distance;
      farthest = i;
    }
  }
  memory.fill(s.sum(empty), 0, s.columns * 8);
  move(s, farthest, empty);
  setDouble(s.slacks, farthest, 0);
}
