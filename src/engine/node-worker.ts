import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { endpointOf } from "./node-platform";
import { service } from "./service";

expose(service, endpointOf(parentPort!));
