// `npm start`, in a checkout.
import { join } from "node:path";
import { detailOf } from "../language/problem";
import { servePractice } from "./serve";

const dist = join(__dirname, "../../dist");

async function start(): Promise<void> {
  if (process.platform === "win32" || process.platform === "darwin") {
    try {
      const { sideload } = await import("./sideload");
      await sideload(dist);
      return;
    } catch (error) {
      console.error(`Excel could not be opened with the add-in: ${detailOf(error)}`);
    }
  }
  await servePractice(dist);
}

void start();
