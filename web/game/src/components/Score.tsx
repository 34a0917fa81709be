import type { ReactElement } from "react";
import { type Match, score } from "../match";
import { nameOf } from "../words";

export function Score({ match }: { match: Match }): ReactElement {
  const { won, drawn, lost } = score(match);
  const suffix = match.settings.mode !== "two-players";
  return (
    <dl className="score">
      {(["X", "draw", "O"] as const).map((kind) => (
        <div key={kind} className={`ink-${kind}`}>
          <dt>{kind === "draw" ? "Draws" : nameOf(match, kind) + (suffix ? ` (${kind})` : "")}</dt>
          <dd>{kind === "draw" ? drawn : kind === match.side ? won : lost}</dd>
        </div>
      ))}
    </dl>
  );
}
