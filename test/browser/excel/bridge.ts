export interface HostInfo {
  readonly web: boolean;
  readonly language: string;
  readonly shown: boolean;
  readonly dark: boolean;
  /** Requirement sets and their versions. */
  readonly sets: Record<string, string>;
}

/** A message from Excel to the add-in. */
export type Message = [category: number, type: number, target: string, json: string];

export interface Bridged {
  standInRequest(body: string, flags: number): Promise<string>;
  standInSend(messages: Message[]): void;
}

/** Runs in the page, before office.js: `window.external` is how desktop Excel and office.js talk to each other. */
export function installBridge({ web, language, shown, dark, sets }: HostInfo) {
  const [RICH_API_REQUEST, RICH_API_MESSAGE] = [93, 33];
  const page = window as unknown as Bridged;
  const safe = (items: unknown[]) => ({ toArray: () => items, dimensions: () => 1 });
  type Callback = (...values: unknown[]) => void;

  const context = {
    GetAppType: () => 1,
    GetSupportedMatrix: () => JSON.stringify(sets),
    GetSolutionRef: () => "stand-in",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetHostFullVersion: () => "16.0.0.0",
    GetAppUILocale: () => language,
    GetAppDataLocale: () => language,
    GetDocUrl: () => "",
    GetSettings: () => ({ Read() {} }),
    GetAppCapabilities: () => 1,
    GetActivationMode: () => 0,
    GetControlIntegrationLevel: () => 0,
    GetInitialDisplayMode: () => (shown ? 2 : 1),
    GetOfficeThemeInfo: () => JSON.stringify({ bodyBackgroundColor: dark ? 0x262626 : 0xf5f5f5 }),
  };
  const external = {
    // The last field asks for the shared runtime and for custom functions.
    GetHostInfo: () => `Excel$Win32$16.01$${language}$$$disableLogging$3`,
    GetContext() {
      // The web has another bridge, so it is only the platform's name that changes.
      if (web) Reflect.get(window, "OfficeExt").HostName.Host.getInstance().getPlatform = () => "OfficeOnline";
      // Makes office.js refuse an API that is newer than the requirement sets.
      Reflect.get(window, "OfficeExtension").CommonUtility._doApiNotSupportedCheck = true;
      return context;
    },
    Execute(id: number, [request]: [unknown[]], done: Callback) {
      if (id !== RICH_API_REQUEST) throw new Error(`The stand-in has no method ${id}`);
      void page
        .standInRequest(request[4] as string, request[6] as number)
        .then((response) => done(safe([0, safe([200, [], response])])));
    },
    RegisterEvent(id: number, _target: string, handler: Callback, done: Callback) {
      if (id === RICH_API_MESSAGE) {
        page.standInSend = (messages) => handler(id, safe(messages.map((message) => safe([...message, "", false]))));
      }
      done(safe([0]));
    },
  };
  Object.defineProperty(window, "external", { value: external, writable: true });
}
