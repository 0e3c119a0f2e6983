import { FluentProvider, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { type ReactNode, useSyncExternalStore } from "react";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const highContrast = matchMedia("(forced-colors: active)");

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  for (const query of [darkSystem, highContrast])
    query.addEventListener("change", listener, { signal: listening.signal });
  return () => listening.abort();
}

/** In high contrast the browser forces the system's colours, so the system's scheme then wins over the hint. */
export function Themed({ hint, children }: { hint?: "light" | "dark"; children: ReactNode }): ReactNode {
  const scheme = useSyncExternalStore(subscribe, () => {
    if (hint && !highContrast.matches) return hint;
    return darkSystem.matches ? "dark" : "light";
  });
  return (
    <FluentProvider
      theme={scheme === "dark" ? webDarkTheme : webLightTheme}
      applyStylesToPortals={false}
      style={{ height: "100%", colorScheme: scheme }}
    >
      {children}
    </FluentProvider>
  );
}
