import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createServer as createSecureServer, type ServerOptions } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

export interface Served {
  readonly url: string;
  readonly server: Server;
}

/** Serves one folder, to this machine only. Port 0 takes any free one. */
export async function serve(folder: string, port: number, certificate?: ServerOptions): Promise<Served> {
  const files = sirv(folder, {
    etag: true,
    // Excel on the web fetches functions.json from its own origin.
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  const server = certificate ? createSecureServer(certificate, files) : createServer(files);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `${certificate ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

export async function servePractice(dist: string, port = 0): Promise<Served> {
  const served = await serve(join(dist, "practice"), port);
  console.log(`The practice sheet is at ${served.url} (Ctrl+C stops it).`);
  return served;
}
