import { type ILanguagePack, type IUniverConfig, LocaleType, mergeLocales } from "@univerjs/presets";
import { currentLanguage } from "../../language/text";

type Packs = () => Promise<{ default: ILanguagePack }>[];

const LOCALES: Readonly<Record<string, readonly [LocaleType, Packs]>> = {
  en: [
    LocaleType.EN_US,
    () => [
      import("@univerjs/preset-sheets-core/locales/en-US"),
      import("@univerjs/preset-sheets-drawing/locales/en-US"),
      import("@univerjs/preset-sheets-sort/locales/en-US"),
      import("@univerjs/preset-sheets-data-validation/locales/en-US"),
    ],
  ],
  es: [
    LocaleType.ES_ES,
    () => [
      import("@univerjs/preset-sheets-core/locales/es-ES"),
      import("@univerjs/preset-sheets-drawing/locales/es-ES"),
      import("@univerjs/preset-sheets-sort/locales/es-ES"),
      import("@univerjs/preset-sheets-data-validation/locales/es-ES"),
    ],
  ],
  de: [
    LocaleType.DE_DE,
    () => [
      import("@univerjs/preset-sheets-core/locales/de-DE"),
      import("@univerjs/preset-sheets-drawing/locales/de-DE"),
      import("@univerjs/preset-sheets-sort/locales/de-DE"),
      import("@univerjs/preset-sheets-data-validation/locales/de-DE"),
    ],
  ],
};

/** Univer's own menus and hints, in the display language. */
export async function loadLocale(): Promise<Pick<IUniverConfig, "locale" | "locales">> {
  const [locale, load] = LOCALES[currentLanguage()];
  const packs = await Promise.all(load());
  return { locale, locales: { [locale]: mergeLocales(packs.map((pack) => pack.default)) } };
}
