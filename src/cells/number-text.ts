import { type Cell, isMissing } from "./cell";

export type DecimalMark = "point" | "comma";

/** What a text means under each decimal mark: NaN where it is no number under that mark. */
export type Readings = Readonly<Record<DecimalMark, number>>;

const PLAIN = /^-?\d+$/;
const PLAIN_UNDER = { none: /^-?\d{1,20}$/, point: /^-?\d{1,20}(?:\.\d+)?$/, comma: /^-?\d{1,20}(?:,\d+)?$/ };
const WORD = /^(?!true$|false$)[a-z]/i;
const NO_NUMBER: Readings = { point: NaN, comma: NaN };
const CURRENCY = /^([+-]?)\p{Sc}\s?|\s?\p{Sc}$/u;
const LOGICAL = new Map([
  ["true", 1],
  ["false", 0],
]);

// Groups of three after the first, or India's groups of two before the last three.
const notation = (mark: string, group: string): RegExp =>
  new RegExp(
    `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${group}'’\\s]\\d{3})+|[1-9]\\d?([${group}]\\d{2})+[${group}]\\d{3})([${mark}]\\d*)?(e[+-]?\\d+)?$`,
    "i",
  );
const WITH_POINT = notation(".", ",");
const WITH_COMMA = notation(",", ".");

/** Reads a number as people type or export it: "3,5", "1,234.5", "12%", "$ 4", "(7)", "1e3". */
export function readNumberText(cell: string): Readings {
  let text = cell.trim();
  if (WORD.test(text)) return NO_NUMBER;
  const whole = PLAIN.test(text) ? Number(text) : LOGICAL.get(text.toLowerCase());
  if (whole !== undefined) return { point: whole, comma: whole };

  text = text.replace("−", "-").replace(/^\((.+)\)$/, "-$1");
  const percent = text.endsWith("%");
  text = percent ? text.slice(0, -1).trimEnd() : text.replace(CURRENCY, "$1");
  const value = (digits: string): number => (percent ? hundredth(digits) : Number(digits));
  return {
    point: WITH_POINT.test(text) ? value(text.replace(/[,'’\s]/g, "")) : NaN,
    comma: WITH_COMMA.test(text) ? value(text.replace(/[.'’\s]/g, "").replace(",", ".")) : NaN,
  };
}

/** A shortcut for bare digits around a column's decimal mark, as most exports write them. NaN for any other text. */
export function plainNumberIn(text: string, mark?: DecimalMark): number {
  if (!PLAIN_UNDER[mark ?? "none"].test(text)) return NaN;
  return Number(mark === "comma" ? text.replace(",", ".") : text);
}

/** The decimal mark of a text that is a number under only one. */
export function markOf(text: string): DecimalMark | undefined {
  const { point, comma } = readNumberText(text);
  if (Number.isNaN(point) === Number.isNaN(comma)) return undefined;
  return Number.isNaN(point) ? "comma" : "point";
}

/** Moves the exponent, since 1.1 / 100 is not the double that 0.011 is. */
function hundredth(digits: string): number {
  const [mantissa, exponent = "0"] = digits.split(/e/i);
  return Number(`${mantissa}e${Number(exponent) - 2}`);
}

/** Whether a cell is a number or can be read as one. */
export function isNumeric(cell: Cell | undefined): boolean {
  if (typeof cell !== "string") return typeof cell === "number" || typeof cell === "boolean";
  const { point, comma } = readNumberText(cell);
  return !Number.isNaN(point) || !Number.isNaN(comma);
}

/** Whether a cell is text that is neither a number nor a mark for a missing value. */
export function isWord(cell: Cell | undefined): boolean {
  return typeof cell === "string" && !isNumeric(cell) && !isMissing(cell);
}

/** The number in a lone cell, or NaN. With no column to settle "1,250", its mark is taken as the decimal mark. */
export function numberIn(cell: Cell | undefined): number {
  if (typeof cell !== "string") return typeof cell === "number" ? cell : NaN;
  const { point, comma } = readNumberText(cell);
  return Number.isNaN(point) || Math.abs(comma) < Math.abs(point) ? comma : point;
}
