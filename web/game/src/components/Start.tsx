import { type ReactElement, useEffect, useRef } from "react";
import type { Settings } from "../match";
import { Doodle } from "./Pencil";

interface ChoiceProps<Value extends string> {
  legend: string;
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({
  legend,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option} className="choice">
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{options[option]}</span>
        </label>
      ))}
    </fieldset>
  );
}

const MODES = { computer: "Computer", "two-players": "Two players", ladder: "Ladder" };
const LEVELS = { easy: "Easy", medium: "Medium", difficult: "Difficult" };
const SIDES = { X: "X", O: "O" };
const ABOUT = {
  computer: "On difficult, it never loses.",
  "two-players": "Take turns at one screen.",
  ladder: "Each win brings a stronger opponent.",
};

interface Props {
  settings: Settings;
  /** Set on coming back from a game, whose focused button has gone. */
  takeFocus: boolean;
  onChange: (settings: Settings) => void;
  onPlay: () => void;
}

export function Start({ settings, takeFocus, onChange, onPlay }: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (takeFocus) form.current?.querySelector<HTMLElement>(":checked")?.focus();
  }, [takeFocus]);

  const set = (change: Partial<Settings>): void => onChange({ ...settings, ...change });
  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        onPlay();
      }}
    >
      <Doodle />
      <Choice
        legend="Game"
        options={MODES}
        value={settings.mode}
        onChange={(mode) => set({ mode })}
      />
      <p className="aside">{ABOUT[settings.mode]}</p>
      {settings.mode === "computer" && (
        <Choice
          legend="Level"
          options={LEVELS}
          value={settings.level}
          onChange={(level) => set({ level })}
        />
      )}
      <div className="pair">
        {settings.mode !== "two-players" && (
          <Choice
            legend="Play as"
            options={SIDES}
            value={settings.side}
            onChange={(side) => set({ side })}
          />
        )}
        <Choice
          legend="Who begins"
          options={SIDES}
          value={settings.first}
          onChange={(first) => set({ first })}
        />
      </div>
      <button type="submit" className="button primary">
        Play
      </button>
    </form>
  );
}
