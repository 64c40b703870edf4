declare const carries: unique symbol;

/** A name on the bus, typed by what is sent to it and, for requests, by what comes back. */
export type Subject<Message, Reply = never> = string & { [carries]?: (message: Message) => Reply };

/**
 * How the web side and the workers reach each other. Messages are plain JSON data that neither
 * side changes afterwards, and a published one may be lost. What one process sends, answers
 * included, another takes in the same order.
 */
export interface Bus {
  publish<M>(subject: Subject<M>, message: NoInfer<M>): void;
  /** Returns the function that unsubscribes. */
  subscribe<M>(subject: Subject<M>, listener: (message: M) => void): () => void;
  /** Resolves to null when nobody answers in time. The request may still have had its effect. */
  request<M, R>(subject: Subject<M, R>, message: NoInfer<M>): Promise<R | null>;
  /** Becomes the one that answers this subject. Returns the function that stops. */
  respond<M, R>(subject: Subject<M, R>, answer: (message: M) => Promise<R | null>): () => void;
  isConnected(): boolean;
  /** Calls back once any process that was cut off is back. Returns the function that stops. */
  onLoss(listener: () => void): () => void;
}

/** The bus of a room that runs in one process. */
export function createLocalBus(onError: (error: unknown) => void): Bus {
  const listeners = new Map<string, Set<(message: never) => void>>();
  const responders = new Map<string, (message: never) => Promise<unknown>>();

  return {
    publish(subject, message) {
      for (const listener of listeners.get(subject) ?? []) {
        // A listener's fault must not reach the publisher, as it would not across a network.
        try {
          listener(message as never);
        } catch (error) {
          onError(error);
        }
      }
    },
    subscribe(subject, listener) {
      const group = listeners.get(subject) ?? new Set();
      listeners.set(subject, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(subject);
      };
    },
    async request<M, R>(subject: Subject<M, R>, message: M) {
      try {
        return ((await responders.get(subject)?.(message as never)) ?? null) as R | null;
      } catch (error) {
        onError(error);
        return null;
      }
    },
    respond(subject, answer) {
      responders.set(subject, answer);
      return () => {
        if (responders.get(subject) === answer) responders.delete(subject);
      };
    },
    isConnected: () => true,
    onLoss: () => () => undefined,
  };
}
