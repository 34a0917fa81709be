import { type ReactElement, useState } from "react";
import type { Settings } from "../match";
import { Game } from "./Game";
import { PencilFilter } from "./Pencil";
import { Start } from "./Start";

const DEFAULTS: Settings = { mode: "computer", level: "medium", side: "X", first: "X" };

export function App(): ReactElement {
  const [settings, setSettings] = useState(DEFAULTS);
  const [screen, setScreen] = useState<"start" | "game" | "returned">("start");
  return (
    <main>
      <PencilFilter />
      <h1>Tic-tac-toe</h1>
      {screen === "game" ? (
        <Game settings={settings} onLeave={() => setScreen("returned")} />
      ) : (
        <Start
          settings={settings}
          takeFocus={screen === "returned"}
          onChange={setSettings}
          onPlay={() => setScreen("game")}
        />
      )}
    </main>
  );
}
