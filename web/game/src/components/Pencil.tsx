// The strokes. A square is 100 units wide, and each path has length 1 so that CSS can draw it in.
import type { ReactElement } from "react";
import type { Player } from "tic-tac-table";

/** Roughens a stroke's edge, and lets the paper show through it as through graphite. */
export function PencilFilter(): ReactElement {
  return (
    <svg className="unseen" aria-hidden="true">
      <filter id="pencil" filterUnits="userSpaceOnUse" x="-10" y="-10" width="620" height="620">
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

/** No two strokes by hand are alike. */
const WOBBLES: readonly number[] = [-5, 3, -2, 6, -3, 2, 4, -6, 1];

function wobble(index: number): number {
  return WOBBLES[index % WOBBLES.length] ?? 0;
}

export function GridLines({ size }: { size: number }): ReactElement {
  const side = size * 100;
  const strokes = Array.from({ length: 2 * (size - 1) }, (_, index) => {
    const across = 100 * (1 + (index >> 1));
    const [a, b, c, d] = [6, side / 3, (side * 2) / 3, side - 6].map((along, point) => {
      const off = across + wobble(index * 2 + point) / 2;
      return index % 2 === 0 ? `${off} ${along}` : `${along} ${off}`;
    });
    return `M${a}C${b} ${c} ${d}`;
  });
  return (
    <svg className="pencil overlay lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {strokes.map((stroke) => (
        <path key={stroke} pathLength={1} d={stroke} />
      ))}
    </svg>
  );
}

const STROKES: Record<Player, readonly string[]> = {
  X: ["M26 24C40 40 57 59 76 77", "M75 23C60 41 44 57 24 77"],
  O: ["M57 23C36 18 21 35 22 52C23 70 38 80 53 78C70 76 80 61 78 46C76 31 62 20 43 26"],
};

export function Mark({ player, square }: { player: Player; square: number }): ReactElement {
  const tilt = wobble(square) * (player === "O" ? 5 : 1);
  return (
    <svg className={`pencil mark ink-${player}`} viewBox="0 0 100 100" aria-hidden="true">
      {STROKES[player].map((stroke) => (
        <path key={stroke} pathLength={1} d={stroke} transform={`rotate(${tilt} 50 50)`} />
      ))}
    </svg>
  );
}

export function Strike({ line, size }: { line: readonly number[]; size: number }): ReactElement {
  const centre = (square = 0): [number, number] => [
    50 + 100 * (square % size),
    50 + 100 * Math.floor(square / size),
  ];
  const [[startX, startY], [endX, endY]] = [centre(line[0]), centre(line.at(-1))];
  const [dx, dy] = [Math.sign(endX - startX), Math.sign(endY - startY)];
  // On a diagonal it passes beside the centres, or it would hide an arm of every X.
  const aside = dx && dy ? 9 : 0;
  const point = (x: number, y: number, along: number, across: number): string =>
    `${x + dx * along + dy * across} ${y + dy * along - dx * across}`;
  // It runs on past both ends, and bows a little.
  const from = point(startX, startY, -34, aside);
  const bow = point((startX + endX) / 2, (startY + endY) / 2, 0, aside + 4);
  const to = point(endX, endY, 34, aside);
  return (
    <svg
      className="pencil overlay strike"
      viewBox={`0 0 ${size * 100} ${size * 100}`}
      aria-hidden="true"
    >
      <path pathLength={1} d={`M${from}Q${bow} ${to}`} />
    </svg>
  );
}

/** A finished game, sketched on the start screen. */
export function Doodle(): ReactElement {
  const marks = [null, "X", "O", "X", "O", null, "O", null, "X"] as const;
  return (
    <div className="doodle">
      <GridLines size={3} />
      {[...marks.entries()].map(([square, mark]) => (
        <span key={square}>{mark && <Mark player={mark} square={square} />}</span>
      ))}
      <Strike line={[2, 4, 6]} size={3} />
    </div>
  );
}
