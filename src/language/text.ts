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

export const LANGUAGES = ["en", "es", "de"] as const;

/** Switches to the language of a tag such as "es-MX". Any other language, or one that fails to load, gives English. */
export async function useLanguage(tag: string): Promise<void> {
  const language = LANGUAGES.find((code) => code === tag.split("-")[0].toLowerCase()) ?? "en";
  if (language !== "en") {
    const loaded = await import(`./translations/${language}.json`).catch(() => ({ default: {} }));
    translator.addResourceBundle(language, "translation", loaded.default);
  }
  await translator.changeLanguage(language);
}

/** The code of the display language. */
export function currentLanguage(): string {
  return translator.language;
}
