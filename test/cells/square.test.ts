import { readDistances, readSquare } from "../../src/cells/square";
import { explain } from "../../src/language/explain";

const _ = null;
const FULL = [0, 2, 7, 2, 0, 5, 7, 5, 0];
const LETTERS = ["a", "b", "c"];
const UNNAMED = ["V1", "V2", "V3"];

function refusal(read) {
  try {
    read();
  } catch (error) {
    return explain(error);
  }
}

// prettier-ignore
test.each([
  ["bare", [[0, 2, 7], [2, 0, 5], [7, 5, 0]], UNNAMED],
  ["labelled", [["", "a", "b", "c"], ["a", 0, 2, 7], ["b", 2, 0, 5], ["c", 7, 5, 0]], LETTERS],
  ["headed", [["a", "b", "c"], [0, 2, 7], [2, 0, 5], [7, 5, 0]], LETTERS],
  ["with a label column", [["a", 0, 2, 7], ["b", 2, 0, 5], ["c", 7, 5, 0]], LETTERS],
  ["numbered", [["Row", 1, 2, 4], [1, 0, 2, 7], [2, 2, 0, 5], [4, 7, 5, 0]], ["1", "2", "4"]],
  ["numbered with a blank corner", [[_, 1, 2, 4], [1, 0, 2, 7], [2, 2, 0, 5], [4, 7, 5, 0]], ["1", "2", "4"]],
  ["lower", [[0, _, _], [2, 0, _], [7, 5, 0]], UNNAMED],
  ["upper", [[0, 2, 7], [_, 0, 5], [_, _, 0]], UNNAMED],
  ["lower with no diagonal", [[_, _, _], [2, _, _], [7, 5, _]], UNNAMED],
  ["upper with no diagonal", [[_, "b", "c"], ["a", 2, 7], ["b", _, 5]], LETTERS],
  ["as R prints it", [[_, "a", "b"], ["b", 2, _], ["c", 7, 5]], LETTERS],
  ["with dashes on the diagonal", [["-", 2, 7], [2, "-", 5], [7, 5, "-"]], UNNAMED],
  ["labelled with a blank diagonal", [[_, "a", "b", "c"], ["a", _, _, _], ["b", 2, _, _], ["c", 7, 5, _]], LETTERS],
  ["untidy", [["Miles", _, _, _], [_, _, _, _], [_, 0, _, _], [_, "2,0", 0, _], [_, 7, " 5", 0]], UNNAMED],
])("distances may be %s", (_name, range, names) => {
  const square = readDistances(range);
  expect([...square.matrix.values]).toEqual(FULL);
  expect(square).toMatchObject({ names, named: names !== UNNAMED });
});

// prettier-ignore
test("a triangle of covariances keeps its diagonal", () => {
  expect([...readSquare([[4, _], [-1, 9]]).matrix.values]).toEqual([4, -1, -1, 9]);
});

// prettier-ignore
test.each([
  [[[_]], "no numbers"],
  [[[0, 1, 2], [1, 0, 3]], "2 × 3"],
  [[[0, 1], [2, 0]], "not symmetric"],
  [[[0, 1, _], [1, 0, 3], [_, 3, 0]], "no number for V1 and V3"],
  [[[0, -1], [-1, 0]], "is -1"],
  [[[1, 0.5], [0.5, 1]], "1 − r"],
  [[[_, "a", "b"], ["a", 1, _], ["b", 0.5, 1]], "1 − r"],
  [[[0, 1, 2], [1, 0, 3], [2, "x", 0]], '"x"'],
])("%j is refused", (range, words) => {
  expect(refusal(() => readDistances(range))).toContain(words);
});
