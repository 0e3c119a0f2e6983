import ts from "typescript";
import { evaluate } from "../../src/catalog/evaluate";
import { t, useLanguage } from "../../src/language/text";
import de from "../../src/language/translations/de.json";
import es from "../../src/language/translations/es.json";
import { sentences, translatedArguments } from "./sentences";

const english = sentences();
/** Slots, function names and option settings, which no language changes. */
const fixedParts = (sentence) =>
  [...new Set(sentence.match(/\{\{.*?\}\}|\b[A-Z]{3,}\.[A-Z]{2,}\b|\b[a-z]+=[a-zA-Z]+/g))].sort();

afterEach(() => useLanguage("en"));

test("no sentence is put together from pieces, which could not be looked up", () => {
  const isBuilt = (node) =>
    ts.isTemplateExpression(node) ||
    (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken);
  const isChosen = (node) =>
    ts.isConditionalExpression(node) && [node.whenTrue, node.whenFalse].some(ts.isStringLiteralLike);
  expect(
    translatedArguments()
      .filter((node) => isBuilt(node) || isChosen(node))
      .map((node) => node.getText()),
  ).toEqual([]);
});

describe.each(Object.entries({ es, de }))("%s", (language, translations) => {
  test("every sentence is translated", () => expect(english.filter((sentence) => !translations[sentence])).toEqual([]));

  test("no translation is left over", () =>
    expect(Object.keys(translations).filter((key) => !english.includes(key))).toEqual([]));

  test("slots, function names and options are kept", () => {
    const changed = Object.entries(translations).filter(
      ([key, value]) => String(fixedParts(key)) !== String(fixedParts(value)),
    );
    expect(changed).toEqual([]);
  });

  test("messages follow the language, and what formulas return does not", async () => {
    const table = [
      ["x", "zone"],
      [1, "n"],
      [2, "s"],
    ];
    const before = await evaluate("DATA.CHECK", [table]);
    await useLanguage(`${language}-XX`);
    expect(await evaluate("DATA.CHECK", [table])).toEqual(before);
    await expect(evaluate("KMEANS", [[[null]], 2])).rejects.toThrow(
      translations["The range is empty. Select the cells that hold your table."],
    );
  });
});

test("a user's text in a slot stays as it is", () => {
  const text = "{{b}} $t(x) <b> $&";
  expect(t("{{a}} and {{b}}", { a: text, b: 1 })).toBe(`${text} and 1`);
});
