import { functionsMetadata } from "../hosts/excel/metadata";
import { LANGUAGES, useLanguage } from "../language/text";
import { referencePage } from "./reference/page";

// The files that the build makes from the catalog, in Node, each by name.

/** The address in manifest.xml. `eigensheet site` replaces it there and in these files. */
const SITE = "https://localhost:3000/";

export function referenceFiles(): Record<string, string> {
  return { "reference.html": referencePage() };
}

export async function metadataFiles(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const language of LANGUAGES) {
    await useLanguage(language);
    files[language === "en" ? "functions.json" : `functions.${language}.json`] = JSON.stringify(
      functionsMetadata(SITE),
    );
  }
  await useLanguage("en");
  return files;
}
