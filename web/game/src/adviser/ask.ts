// Puts a question to the worker, so that no search stalls the page.
import { useEffect, useState } from "react";
import type { Answer, Question } from "./questions";

let idle: Worker | undefined;

/** A search cannot be interrupted, so a question that is withdrawn ends its worker. */
export function ask<Asked extends Question>(
  question: Asked,
  signal: AbortSignal,
): Promise<Answer<Asked>> {
  return new Promise((resolve, reject) => {
    const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idle = undefined;
    function stop(): void {
      worker.terminate();
      reject(new Error("The worker gave no answer"));
    }
    signal.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      idle?.terminate();
      idle = worker;
      resolve(data);
    };
    worker.postMessage(question);
  });
}

export type Pending<Value> = Value | "thinking" | "failed" | null;

/** The answer to the present question, and never to an earlier one. `null` for no question. */
export function useAnswer<Asked extends Question>(question: Asked | null): Pending<Answer<Asked>> {
  const text = question && JSON.stringify(question);
  const [last, setLast] = useState<{ text: string; answer: Answer<Asked> | "failed" }>();
  useEffect(() => {
    if (!text) return;
    const asking = new AbortController();
    ask<Asked>(JSON.parse(text), asking.signal)
      .catch(() => "failed" as const)
      .then((answer) => asking.signal.aborted || setLast({ text, answer }));
    return () => asking.abort();
  }, [text]);
  if (!text) return null;
  return last?.text === text ? last.answer : "thinking";
}
