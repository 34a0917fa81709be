import { type ReactElement, useEffect, useState } from "react";
import { currentMatch, hasHiddenGames, openMenu, unfinishedGames, useGameState } from "../state";
import { announcement, ERASED } from "../words";
import { Game } from "./Game";
import { PencilFilter } from "./Pencil";
import { Start } from "./Start";
import { Unfinished } from "./Unfinished";

export function App(): ReactElement {
  const state = useGameState();
  const { settings, screen, libraries, wasReset } = state;
  const match = currentMatch(state);
  const failed = libraries[settings.board] === "failed";
  const wait = failed
    ? "This board did not load. Reload the page to try again."
    : "Loading the board…";
  const inGame = match ? announcement(match, state.undone) : wait;
  const inMenu = wasReset ? ERASED : "";
  return (
    <main>
      <PencilFilter />
      {screen !== "game" && (
        <Start
          settings={settings}
          match={match}
          takeFocus={screen === "returned"}
          wasReset={wasReset}
        />
      )}
      {screen === "game" &&
        (match ? (
          <Game match={match} failure={state.failure} attempt={state.attempt} sheet={state.sheet} />
        ) : (
          <Waiting text={wait} />
        ))}
      <Unfinished games={unfinishedGames(state)} />
      {hasHiddenGames(state) && (
        <p className="aside">
          A board did not load. Its games are kept, and a reload may list them.
        </p>
      )}
      <Announcer text={state.notice ?? (screen === "game" ? inGame : inMenu)} />
      <p role="alert" className="aside">
        {!state.kept && "This browser is not keeping your games."}
      </p>
    </main>
  );
}

/** A screen reader tells only of changes to a region that it knows, so this starts empty and stays. */
function Announcer({ text }: { text: string }): ReactElement {
  const [said, setSaid] = useState("");
  useEffect(() => setSaid(text), [text]);
  return (
    <p role="status" className="unseen">
      {said}
    </p>
  );
}

/** Stands in for a game whose board's code has not arrived. */
function Waiting({ text }: { text: string }): ReactElement {
  return (
    <>
      <h1>Tic-tac-toe</h1>
      <p>{text}</p>
      <button type="button" className="button" onClick={openMenu}>
        Menu
      </button>
    </>
  );
}
