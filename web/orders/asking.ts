import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answers, AnswerTo, Decision, Order, Query } from '../../client-sdk/index.ts';
import { useLive } from '../match/live.ts';
import { useView } from '../table/board.ts';

/** The least time between two questions from one control, however fast a drag changes them. */
const THROTTLE_MS = 100;

export interface Asked<T> {
  answer?: T;
  error?: unknown;
  /** Whether it is about the query as it stands, rather than an earlier one. */
  fresh: boolean;
}

/** Keeps the referee's answer up to date with the query and the game. Only the latest query waits its turn. */
export function useAnswer<Q extends Query>(query: Q | null): Asked<AnswerTo<Q>> {
  const { match, unanswered } = useLive();
  const { seq } = useView();
  const key = query && `${seq} ${JSON.stringify(query)}`;
  const [last, setLast] = useState<{ key: string; answer?: AnswerTo<Q>; error?: unknown } | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  useLayoutEffect(() => {
    if (!query || !key) return setLast(null);
    let wanted = true;
    queue.current = queue.current.then(() => {
      if (!wanted) return;
      const asked = match.query(query).then(
        (answer) => setLast({ key, answer }),
        (error: unknown) => setLast({ key, error }),
      );
      return Promise.all([asked, new Promise((resolve) => setTimeout(resolve, THROTTLE_MS))]);
    });
    return () => {
      wanted = false;
    };
  }, [key]);

  const waiting = key !== null && last?.key !== key;
  useLayoutEffect(() => {
    if (!waiting) return;
    unanswered.value++;
    return () => void unanswered.value--;
  }, [waiting]);

  return key && last ? { ...last, fresh: !waiting } : { fresh: false };
}

export function useCheck(decision: Decision, order: Order | null): Asked<Answers['check']> {
  return useAnswer(order && { type: 'check', decision: decision.id, order });
}

export const isLegal = ({ answer, fresh }: Asked<Answers['check']>): boolean => fresh && answer?.legal === true;
