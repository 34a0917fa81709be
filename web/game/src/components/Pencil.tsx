// The strokes. A square is 100 units wide, and each path has length 1 so that CSS can draw it in.
import type { ReactElement } from "react";
import type { Line, Player } from "tic-tac-table";

/** Roughens a stroke's edge, and lets the paper show through it as through graphite. */
export function PencilFilter(): ReactElement {
  return (
    <svg className="unseen" aria-hidden="true">
      <filter id="pencil" filterUnits="userSpaceOnUse" x="-10" y="-10" width="320" height="320">
        <feTurbulence
          type="fractalNoise"
          baseFrequency="0.9"
          numOctaves="2"
          seed="4"
          result="grain"
        />
        <feDisplacementMap
          in="SourceGraphic"
          in2="grain"
          scale="1.8"
          xChannelSelector="R"
          yChannelSelector="G"
          result="rough"
        />
        <feColorMatrix in="grain" values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 2.2 0 -0.25" />
        <feComposite in="rough" operator="in" />
      </filter>
    </svg>
  );
}

export function GridLines(): ReactElement {
  return (
    <svg className="pencil overlay lines" viewBox="0 0 300 300" aria-hidden="true">
      <path pathLength={1} d="M102 6C98 80 103 190 98 295" />
      <path pathLength={1} d="M199 4C203 110 197 200 202 293" />
      <path pathLength={1} d="M5 102C90 97 200 103 294 98" />
      <path pathLength={1} d="M7 199C110 204 190 197 296 201" />
    </svg>
  );
}

const STROKES: Record<Player, readonly string[]> = {
  X: ["M26 24C40 40 57 59 76 77", "M75 23C60 41 44 57 24 77"],
  O: ["M57 23C36 18 21 35 22 52C23 70 38 80 53 78C70 76 80 61 78 46C76 31 62 20 43 26"],
};

/** No two marks by hand are alike. */
const TILTS: readonly number[] = [-5, 3, -2, 6, -3, 2, 4, -6, 1];

export function Mark({ player, square }: { player: Player; square: number }): ReactElement {
  const tilt = (TILTS[square] ?? 0) * (player === "O" ? 5 : 1);
  return (
    <svg className={`pencil mark ink-${player}`} viewBox="0 0 100 100" aria-hidden="true">
      {STROKES[player].map((stroke) => (
        <path key={stroke} pathLength={1} d={stroke} transform={`rotate(${tilt} 50 50)`} />
      ))}
    </svg>
  );
}

export function Strike({ line }: { line: Line }): ReactElement {
  const centre = (square: number): [number, number] => [
    50 + 100 * (square % 3),
    50 + 100 * Math.floor(square / 3),
  ];
  const [x, y] = centre(line[1]);
  const [endX, endY] = centre(line[2]);
  // It runs on past both ends, and bows a little.
  const [dx, dy] = [(endX - x) * 1.36, (endY - y) * 1.36];
  return (
    <svg className="pencil overlay strike" viewBox="0 0 300 300" aria-hidden="true">
      <path
        pathLength={1}
        d={`M${x - dx} ${y - dy}Q${x + dy / 20} ${y - dx / 20} ${x + dx} ${y + dy}`}
      />
    </svg>
  );
}

/** A finished game, sketched on the start screen. */
export function Doodle(): ReactElement {
  const marks = [null, "X", "O", "X", "O", null, "O", null, "X"] as const;
  return (
    <div className="board doodle">
      <GridLines />
      {[...marks.entries()].map(([square, mark]) => (
        <span key={square}>{mark && <Mark player={mark} square={square} />}</span>
      ))}
      <Strike line={[2, 4, 6]} />
    </div>
  );
}
