import { FluentProvider, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { type ReactNode, useSyncExternalStore } from "react";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function subscribe(listener: () => void): () => void {
  darkSystem.addEventListener("change", listener);
  return () => darkSystem.removeEventListener("change", listener);
}

/** High contrast needs no theme: the browser forces the system's colours, and Fluent's controls follow them. */
export function Themed({ hint, children }: { hint?: "light" | "dark"; children: ReactNode }): ReactNode {
  const system = useSyncExternalStore(subscribe, () => (darkSystem.matches ? "dark" : "light"));
  const scheme = hint ?? system;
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
