import { demand, Refusal } from "./rules";

// One `context.sync()` arrives as actions on objects, each found by a path from the workbook. The format is not
// documented; it is that of the pinned office.js.

interface Arguments {
  ArgumentInfo?: { Arguments?: unknown[]; ReferencedObjectPathIds?: number[] };
}

interface Path extends Arguments {
  Id: number;
  ObjectPathType: number;
  Name: string;
  ParentObjectPathId: number;
}

export interface Action extends Arguments {
  Id: number;
  ActionType: number;
  Name: string;
  ObjectPathId: number;
  QueryInfo?: { Select?: string[] };
}

interface Request {
  Actions: Action[];
  ObjectPaths: Record<number, Path>;
}

type ApiObject = Record<string, unknown> | null;

const PATH = { root: 1, service: 2, method: 3, property: 4, indexer: 5, reference: 6 };
const ACTION = { instantiate: 1, load: 2, method: 3, set: 4, trace: 5 };
/** The limit of Excel on the web, applied to every platform. */
const MOST_BYTES = 5e6;

export interface Objects {
  readonly workbook: object;
  /** Top-level objects outside the workbook, by type name. */
  readonly services: Record<string, object>;
  /** Sees each action first, and may throw a `Refusal`. */
  before(action: Action): void;
  refused(refusal: Refusal): void;
}

/** Gives the function that answers a request. Whatever the objects do not have is refused. */
export function requestHandler({ workbook, services, before, refused }: Objects) {
  const kept = new Map<string, ApiObject>();
  const referenceIds = new WeakMap<object, string>();
  let references = 0;
  const root = Object.assign(workbook, { _RemoveReference: (id: string) => void kept.delete(id) }) as ApiObject;

  function identity(object: ApiObject) {
    return object && { Id: object.Id, _ReferenceId: referenceIds.get(object) };
  }

  function perform({ Actions, ObjectPaths }: Request, results: object[], traces: number[]) {
    const found = new Map<number, ApiObject>();
    const argumentsOf = ({ ArgumentInfo: info }: Arguments) =>
      (info?.Arguments ?? []).map((value, i) => {
        const id = info?.ReferencedObjectPathIds?.[i];
        return typeof id === "number" && id > 0 ? objectAt(id) : value;
      });

    function objectAt(id: number): ApiObject {
      if (!found.has(id)) found.set(id, follow(ObjectPaths[id]) as ApiObject);
      return found.get(id)!;
    }

    function follow(path: Path) {
      const { ObjectPathType: type, Name: name, ParentObjectPathId: parent } = path;
      if (type === PATH.root) return root;
      if (type === PATH.property) return member(objectAt(parent), name);
      if (type === PATH.method) return invoke(objectAt(parent), name, argumentsOf(path));
      if (type === PATH.indexer) return invoke(objectAt(parent), "GetItem", argumentsOf(path));
      const object = type === PATH.service ? services[name] : type === PATH.reference && kept.get(name);
      demand(object, `There is no object ${name}`, "InvalidObjectPath");
      return object;
    }

    function resultOf(action: Action) {
      const { ActionType: type, Name: name, Id: id } = action;
      if (type === ACTION.trace) return void traces.push(id);
      const object = objectAt(action.ObjectPathId);
      if (type === ACTION.instantiate) return identity(object);
      if (type === ACTION.load) return object && { ...identity(object), ...load(object, action.QueryInfo?.Select) };
      if (type === ACTION.set) {
        demand(object && name in object && Reflect.set(object, name, argumentsOf(action)[0]), `${name} cannot be set`);
        return undefined;
      }
      demand(type === ACTION.method, `Unknown action ${type}`, "ApiNotFound");
      if (name !== "_KeepReference") return invoke(object, name, argumentsOf(action));
      if (object) {
        referenceIds.set(object, `reference ${++references}`);
        kept.set(referenceIds.get(object)!, object);
      }
    }

    for (const action of Actions) {
      before(action);
      results.push({ ActionId: action.Id, Value: resultOf(action) });
    }
  }

  return (body: string): string => {
    const Results: object[] = [];
    const TraceIds: number[] = [];
    try {
      demand(Buffer.byteLength(body) <= MOST_BYTES, "The request is over 5 MB", "RequestPayloadSizeLimitExceeded");
      perform(JSON.parse(body), Results, TraceIds);
      const response = JSON.stringify({ Results, TraceIds });
      if (Buffer.byteLength(response) <= MOST_BYTES) return response;
      Results.length = 0;
      throw new Refusal("ResponsePayloadSizeLimitExceeded", "The response is over 5 MB");
    } catch (error) {
      // As in Excel, the actions before the failing one stay done.
      const refusal = error instanceof Refusal ? error : new Refusal("GeneralException", String(error));
      refused(refusal);
      return JSON.stringify({ Results, TraceIds, Error: { Code: refusal.code, Message: refusal.message } });
    }
  };
}

function member(object: ApiObject, name: string) {
  demand(object, `${name} was asked of a null object`, "InvalidObjectPath");
  demand(/^[A-Z_]/.test(name) && name in object, `There is no member ${name}`, "ApiNotFound");
  return object[name];
}

function invoke(object: ApiObject, name: string, args: unknown[]) {
  return (member(object, name) as (...args: unknown[]) => unknown).apply(object, args);
}

function load(object: ApiObject, paths: string[] = []): object {
  demand(paths.length > 0, "Name the properties to load");
  if (object && "items" in object) {
    return { _Items: (object.items as ApiObject[]).map((item) => ({ Id: item!.Id, ...load(item, paths) })) };
  }
  const entries = paths.map((path) => {
    const [first, ...rest] = path.split("/");
    const name = first[0].toUpperCase() + first.slice(1);
    const value = member(object, name);
    return [name, rest.length > 0 ? load(value as ApiObject, [rest.join("/")]) : value];
  });
  return Object.fromEntries(entries);
}
