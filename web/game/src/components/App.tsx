import type { ReactElement } from "react";
import { currentMatch, openMenu, useGameState } from "../state";
import { Game } from "./Game";
import { PencilFilter } from "./Pencil";
import { Start } from "./Start";

export function App(): ReactElement {
  const state = useGameState();
  const { settings, screen, libraries } = state;
  const match = currentMatch(state);
  const failed = libraries[settings.size] === "failed";
  return (
    <main>
      <PencilFilter />
      <h1>Tic-tac-toe</h1>
      {screen !== "game" && <Start settings={settings} takeFocus={screen === "returned"} />}
      {screen === "game" && match && <Game match={match} takenBack={state.takenBack} />}
      {screen === "game" && !match && <Waiting failed={failed} />}
      <p role="alert" className="aside">
        {!state.kept && "This browser is not keeping your games."}
      </p>
    </main>
  );
}

/** Stands in for a game whose board's code has not arrived. */
function Waiting({ failed }: { failed: boolean }): ReactElement {
  return (
    <>
      <p role="status">
        {failed ? "This board did not load. Reload the page to try again." : "Loading the board…"}
      </p>
      <button type="button" className="button" onClick={openMenu}>
        Menu
      </button>
    </>
  );
}
