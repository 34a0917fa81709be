import type { ReactElement, ReactNode } from "react";

interface Props<Name extends string> {
  all: Partial<Record<Name, ReactNode>>;
  made?: Name;
}

/** Shows one of several. They lie in one place, as tall as the tallest, so that nothing moves. */
export function Remarks<Name extends string>({ all, made }: Props<Name>): ReactElement {
  return (
    <div className="remarks aside">
      {Object.entries<ReactNode>(all).map(([name, text]) => (
        <p key={name} className={name === made ? "made" : undefined}>
          {text}
        </p>
      ))}
    </div>
  );
}
