// Puts a question to the worker, so that no search stalls the page.
import { useEffect, useState } from "react";
import type { Answer, Failure, Question } from "./questions";

let idle: Worker | undefined;
/** It doubles each time that it runs out, so that a slow device gets its answer in the end. */
let patienceMs = 20_000;

/** A search cannot be interrupted, so a question that is withdrawn or overdue ends its worker. */
export function ask<Asked extends Question>(
  question: Asked,
  signal: AbortSignal,
): Promise<Answer<Asked> | Failure> {
  const asking = new Promise<Answer<Asked> | Failure>((resolve) => {
    const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idle = undefined;
    const fail = (): void => end("failed");
    const timer = setTimeout(() => {
      patienceMs *= 2;
      fail();
    }, patienceMs);
    function end(answer: Answer<Asked> | Failure): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", fail);
      if (typeof answer === "string" || idle) worker.terminate();
      else idle = worker;
      resolve(answer);
    }
    signal.addEventListener("abort", fail);
    worker.onerror = fail;
    worker.onmessage = ({ data }) => end(data);
    worker.postMessage(question);
  });
  return asking.catch(() => "failed");
}

export type Pending<Value> = Value | Failure | "thinking" | null;

/** The answer to the present question and attempt, never to an earlier one. `null` for no question. */
export function useAnswer<Asked extends Question>(
  question: Asked | null,
  attempt: number,
): Pending<Answer<Asked>> {
  const text = question && JSON.stringify({ ...question, attempt });
  const [last, setLast] = useState<{ text: string; answer: Answer<Asked> | Failure }>();
  useEffect(() => {
    if (!text) return;
    const asking = new AbortController();
    ask<Asked>(JSON.parse(text), asking.signal).then(
      (answer) => asking.signal.aborted || setLast({ text, answer }),
    );
    return () => asking.abort();
  }, [text]);
  if (!text) return null;
  return last?.text === text ? last.answer : "thinking";
}
