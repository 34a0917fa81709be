import { type ReactElement, useEffect, useRef } from "react";
import type { Match } from "../match";
import { BOARDS, OPTIONS, type Settings } from "../settings";
import { choose, openGame, reset } from "../state";
import { ERASED, goal, onPlay } from "../words";
import { Doodle } from "./Pencil";

type Question = Exclude<keyof Settings, "hints">;

const LEGENDS: Record<Question, string> = {
  mode: "Game",
  board: "Board",
  level: "Level",
  side: "Play as",
  first: "Who begins",
};

const LABELS: Record<Settings[Question], string> = {
  computer: "Computer",
  "two-players": "Two players",
  ladder: "Ladder",
  "3x3": "3×3",
  "4x4": "4×4",
  "5x5": "5×5",
  "6x6": "6×6",
  vanishing: "Vanishing",
  easy: "Easy",
  medium: "Medium",
  careful: "Careful",
  difficult: "Difficult",
  X: "X",
  O: "O",
};

const ABOUT: Partial<Record<Settings[Question], string>> = {
  "two-players": "Take turns at one screen.",
  ladder: "Each win brings a stronger opponent.",
  easy: "It plays at random.",
  medium: "Half its moves are random.",
  careful: "It wins or blocks when it can.",
  difficult: "It never loses.",
};

function describe(name: Question, settings: Settings): string | undefined {
  if (name === "board") return goal(settings.board);
  const canLose = settings[name] === "difficult" && BOARDS[settings.board].firstWins;
  return canLose ? "Only a forced win beats it." : ABOUT[settings[name]];
}

function Choice({ name, settings }: { name: Question; settings: Settings }): ReactElement {
  const about = describe(name, settings);
  return (
    <fieldset className={`ask-${name}`}>
      <legend>{LEGENDS[name]}</legend>
      {OPTIONS[name].map((option) => (
        <label key={option} className="choice">
          <input
            type="radio"
            name={name}
            checked={option === settings[name]}
            // A click on what is already chosen is a choice too. The arrows also send one.
            readOnly
            onClick={() => choose({ [name]: option })}
          />
          <span>{LABELS[option]}</span>
        </label>
      ))}
      {about && <p className="aside">{about}</p>}
    </fieldset>
  );
}

interface Props {
  settings: Settings;
  /** The one that the settings choose, once its board's code is here. */
  match?: Match;
  /** Set on coming back from a game, whose focused button has gone. */
  takeFocus: boolean;
  wasReset: boolean;
}

export function Start({ settings, match, takeFocus, wasReset }: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (takeFocus) form.current?.querySelector<HTMLElement>(":checked")?.focus();
  }, [takeFocus]);

  return (
    <form
      ref={form}
      // Otherwise Firefox fills it in after a reload.
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        openGame();
      }}
    >
      <h1>Tic-tac-toe</h1>
      <Doodle />
      <Choice name="mode" settings={settings} />
      <Choice name="board" settings={settings} />
      {settings.mode === "computer" && <Choice name="level" settings={settings} />}
      <div className="pair">
        {settings.mode !== "two-players" && <Choice name="side" settings={settings} />}
        <Choice name="first" settings={settings} />
      </div>
      <button type="submit" className="button primary">
        Play
      </button>
      <p className="on-play aside" aria-live="polite">
        {match && onPlay(match)}
      </p>
      <div className="reset aside">
        <button
          type="button"
          className="link"
          onClick={() => confirm("Erase every score, game and setting?") && reset()}
        >
          Reset everything
        </button>
        {wasReset && <p>{ERASED}</p>}
      </div>
    </form>
  );
}
