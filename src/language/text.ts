import { createInstance } from "i18next";

/** What goes into the `{{name}}` slots of a sentence. */
export type Slots = Readonly<Record<string, string | number>>;

// The English sentence is its own key, so the code reads as the user will.
const translator = createInstance();
void translator.init({
  lng: "en",
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false },
});

/** A sentence in the display language. */
export function t(sentence: string, slots: Slots = {}): string {
  return translator.t(sentence, { replace: slots });
}

/** A sentence for a formula's result, which is the same on every machine. */
export function english(sentence: string, slots: Slots = {}): string {
  return translator.t(sentence, { replace: slots, lng: "en" });
}

/** Marks a sentence that is stored now and passed to `t` later, so that the test for missing translations finds it. */
export function phrase(sentence: string): string {
  return sentence;
}
