import { join } from "node:path";
import { AppType, startDebugging, stopDebugging } from "office-addin-debugging";
import { getHttpsServerOptions } from "office-addin-dev-certs";
import { OfficeApp } from "office-addin-manifest";
import { serve, type Served } from "./serve";
import { DEVELOPMENT_URL } from "./site";

/** Serves the built add-in under a trusted development certificate, and opens desktop Excel with it. */
export async function sideload(dist: string): Promise<Served> {
  const manifest = join(dist, "addin", "manifest.xml");
  const served = await serve(join(dist, "addin"), Number(new URL(DEVELOPMENT_URL).port), await getHttpsServerOptions());
  try {
    await startDebugging(manifest, { appType: AppType.Desktop, app: OfficeApp.Excel, enableDebugging: false });
  } catch (error) {
    served.server.close();
    throw error;
  }
  console.log("Excel is opening with Eigensheet. Keep this running while you work; Ctrl+C removes the add-in again.");
  process.once("SIGINT", () => void stopDebugging(manifest).finally(() => process.exit()));
  return served;
}
